#include "devices/cuda/cuda_device.h"

#include "devices/cuda/cuda_image.h"
#include "devices/cuda/transfers.h"

#include <cstring>

namespace offcheck::cuda {
namespace {

/// A pool keeps no more than this part of the GPU's memory idle.
constexpr std::size_t kIdleShare = 64;
/// No address space is this large, and the driver is spared sizes that overflow when rounded up.
constexpr std::size_t kImpossibleSize = std::size_t{1} << 57;

class ProgramStream final : public ForeignQueue {
public:
  explicit ProgramStream(Context& context) : context_(context) {
    const Context::Scope scope(context);
    context.check(context.api().create_stream(&stream_, CU_STREAM_NON_BLOCKING));
  }
  ~ProgramStream() override {
    context_.clean_up([&] { context_.api().destroy_stream(stream_); });
  }

  void* handle() const override { return stream_; }
  void wait() override {
    const Context::Scope scope(context_);
    context_.check(context_.api().wait_for_stream(stream_));
  }

private:
  Context& context_;
  CUstream stream_ = nullptr;
};

class CudaDevice final : public Device {
public:
  CudaDevice(int number, std::shared_ptr<Machine> machine, Context& context)
      : Device(number, true), machine_(std::move(machine)), context_(context), streams_(context),
        device_pool_(device_source(),
                     pool_capacity(machine_->settings, context.properties().memory / kIdleShare)) {
    const Properties& gpu = context.properties();
    const bool is_stand_in = machine_->api.is_stand_in();
    description_ = {.kind = "cuda",
                    .uid = gpu.uuid,
                    .summary = format("%s, %s, %u SM, %zu MiB, %s for CUDA %s", gpu.name.c_str(),
                                      gpu.architecture.name().c_str(), gpu.multiprocessors,
                                      gpu.memory >> 20, is_stand_in ? "stand-in driver" : "driver",
                                      version_text(machine_->driver_version).c_str()),
                    .architecture = gpu.architecture.name(),
                    .is_hardware = !is_stand_in};
  }
  ~CudaDevice() override {
    context_.clean_up([&] { device_pool_.trim(); });
  }

  const DeviceDescription& description() const override { return description_; }

  Address allocate(std::size_t size, MemoryKind kind) override {
    if (size >= kImpossibleSize)
      return 0;
    const Address address = in_pool(kind, [&](MemoryPool& pool) { return pool.allocate(size); });
    if (address && machine_->settings.poison)
      poison(address, size, kind);
    return address;
  }

  void release(Address address, MemoryKind kind) override {
    try {
      if (!in_pool(kind, [&](MemoryPool& pool) { return pool.release(address); }))
        fail("device %d cannot free %#zx: it has no such allocation", number(), address);
    } catch (const DriverGone&) {
      return; // And the memory with it.
    }
  }

  void copy_in(Address device, Address host, std::size_t size) override {
    copy_all(std::array{Copy{device, host, size, Direction::ToDevice}});
  }
  void copy_out(Address host, Address device, std::size_t size) override {
    copy_all(std::array{Copy{device, host, size, Direction::ToHost}});
  }
  void copy_all(std::span<const Copy> copies) override {
    Transfers transfers(streams_, machine_->pinned, is_unified_);
    for (const Copy& copy : copies)
      transfers.add(copy);
    transfers.finish();
  }

  void copy_from(Address destination, Device& owner, Address source, std::size_t size) override {
    auto* peer = dynamic_cast<CudaDevice*>(&owner);
    if (!peer || size == 0)
      return Device::copy_from(destination, owner, source, size);
    // All GPUs share one address space, and the driver's copies may not overlap.
    if (destination < source + size && source < destination + size) {
      std::vector<std::byte> whole(size);
      owner.copy_out(address_of(whole.data()), source, size);
      return copy_in(destination, address_of(whole.data()), size);
    }
    if (!copy_directly(destination, *peer, source, size))
      Device::copy_from(destination, owner, source, size);
  }

  void fill(Address device, unsigned char value, std::size_t size) override {
    Transfers transfers(streams_, machine_->pinned, is_unified_);
    transfers.fill(device, value, size);
    transfers.finish();
  }

  void use_unified_memory() override {
    if (!reaches_all_memory())
      fail("the program requires unified_shared_memory, but device %d (%s) cannot use the host's "
           "pageable memory; that takes a system with HMM or ATS",
           number(), context_.properties().name.c_str());
    is_unified_ = true;
  }
  bool can_access(Address host, std::size_t size) const override {
    if (reaches_all_memory())
      return host != 0 && size <= ~host;
    const Context::Scope scope(context_);
    return machine_->pinned.on_device(context_, host, size) == host;
  }
  Address pin(Address host, std::size_t size) override {
    const Context::Scope scope(context_);
    return machine_->pinned.pin(context_, host, size);
  }
  void unpin(Address host) override {
    try {
      const Context::Scope scope(context_);
      machine_->pinned.unpin(context_, host);
    } catch (const DriverGone&) {
      return; // And its locks with it.
    }
  }

  int rank_image(const ElfFile& file) const override {
    const std::optional<CudaArchitecture> code = cubin_architecture(file);
    return code ? context_.properties().architecture.rank(*code) : 0;
  }
  std::unique_ptr<Image> load(std::vector<std::byte> bytes) override {
    return load_image(std::move(bytes), {*this, *machine_, context_, streams_});
  }

  std::optional<ForeignRuntime> foreign_runtime() override {
    constexpr int kCudaDriver = 2, kNvidia = 11;
    return ForeignRuntime{kCudaDriver,      "cuda_driver", kNvidia,
                          "nvidia",         nullptr,       pointer_to(context_.device()),
                          context_.handle()};
  }
  std::unique_ptr<ForeignQueue> make_foreign_queue() override {
    return std::make_unique<ProgramStream>(context_);
  }

  void trim() override {
    streams_.trim();
    context_.clean_up([&] { device_pool_.trim(); });
    machine_->trim();
  }

private:
  /// It makes the context current itself, so that memory from the pool costs no call to the driver.
  MemoryPool::Source device_source() {
    const MemoryPool::Source source = memory_source(machine_->api, MemoryKind::Device);
    return {[this, source](std::size_t size) {
              const Context::Scope scope(context_);
              return source.allocate(size);
            },
            [this, source](Address address) {
              const Context::Scope scope(context_);
              source.release(address);
            }};
  }

  template <typename Work>
  std::invoke_result_t<Work, MemoryPool&> in_pool(MemoryKind kind, Work work) {
    if (kind == MemoryKind::Device)
      return work(device_pool_);
    const Context::Scope scope(context_);
    return work(kind == MemoryKind::Host ? machine_->host_pool : machine_->managed_pool);
  }

  void poison(Address address, std::size_t size, MemoryKind kind) {
    try {
      if (kind == MemoryKind::Host)
        std::memset(pointer_to(address), kPoisonByte, size);
      else
        fill(address, kPoisonByte, size);
    } catch (const Error&) {
      release_quietly(address, kind);
      throw;
    }
  }

  /// False if unified memory lets an address be the host's, and the driver refuses it.
  bool copy_directly(Address destination, CudaDevice& owner, Address source, std::size_t size) {
    const Api& api = machine_->api;
    Stream stream(streams_);
    if (&owner != this)
      context_.connect_to(owner.context_);
    const Status status = &owner == this
                              ? api.copy_on_device(destination, source, size, stream.use())
                              : api.copy_from_peer(destination, context_.handle(), source,
                                                   owner.context_.handle(), size, stream.use());
    if (status.code == CUDA_ERROR_INVALID_VALUE && (is_unified_ || owner.is_unified_))
      return false;
    context_.check(status);
    context_.check(stream.wait());
    return true;
  }

  bool reaches_all_memory() const {
    return context_.attribute(CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS) != 0;
  }

  std::shared_ptr<Machine> machine_;
  Context& context_;
  StreamPool streams_;
  MemoryPool device_pool_;
  DeviceDescription description_;
  std::atomic<bool> is_unified_{false};
};

} // namespace

std::unique_ptr<Device> make_device(int number, std::shared_ptr<Machine> machine,
                                    Context& context) {
  return std::make_unique<CudaDevice>(number, std::move(machine), context);
}

} // namespace offcheck::cuda
