#include "devices/hsa/hsa_device.h"

#include "devices/hsa/copy_batch.h"
#include "devices/hsa/hsa_image.h"
#include "diagnostics/error.h"

#include <algorithm>

namespace offcheck::hsa {
namespace {

constexpr std::size_t kKeptDeviceBytes = std::size_t{256} << 20;

// From OpenMP's additional definitions.
constexpr int kHsaRuntimeId = 7, kAmdVendorId = 1;

DeviceDescription describe(const Gpu& gpu) {
  return {.kind = "hsa",
          .uid = gpu.uid,
          .summary =
              format("%s (%s), %u compute units, %zu MiB",
                     gpu.product.empty() ? "an AMD GPU" : gpu.product.c_str(),
                     gpu.isas.front().text().c_str(), gpu.compute_units, gpu.memory_size >> 20),
          .architecture = gpu.isas.front().processor,
          .is_hardware = !api().is_stand_in};
}

bool has_peer(const Gpu& gpu, const Gpu& other) {
  return std::ranges::count(gpu.peers, other.agent.handle, &hsa_agent_t::handle) != 0;
}

class HsaDevice final : public Device {
public:
  HsaDevice(int number, const Settings& settings, std::shared_ptr<Platform> platform,
            const Gpu& gpu)
      : Device(number, true), settings_(settings), platform_(std::move(platform)), gpu_(gpu),
        agent_(gpu.agent), description_(describe(gpu)),
        memory_(gpu.memory, {}, kept_bytes(settings, kKeptDeviceBytes)), queues_(*platform_, gpu) {}

  const DeviceDescription& description() const override { return description_; }

  Address allocate(std::size_t size, MemoryKind kind) override {
    check_usable();
    const Address address = memory_for(kind).allocate(size);
    try {
      if (address && settings_.poison)
        fill(address, kPoisonByte, size);
    } catch (const Error&) {
      release_quietly(address, kind);
      throw;
    }
    return address;
  }

  void release(Address address, MemoryKind kind) override {
    if (!memory_for(kind).release(address))
      fail("device %d cannot free %#zx: it has no such allocation", number(), address);
  }

  void copy_in(Address device, Address host, std::size_t size) override {
    copy_all(std::array{Copy{device, host, size, Direction::ToDevice}});
  }
  void copy_out(Address host, Address device, std::size_t size) override {
    copy_all(std::array{Copy{device, host, size, Direction::ToHost}});
  }
  void copy_all(std::span<const Copy> copies) override {
    CopyBatch batch(*platform_, gpu_.agent);
    for (const Copy& copy : copies)
      batch.add(copy);
    batch.finish();
  }

  void copy_from(Address destination, Device& owner, Address source, std::size_t size) override {
    auto* peer = dynamic_cast<HsaDevice*>(&owner);
    if (peer && overlap(destination, size, source, size)) {
      std::vector<std::byte> bytes(size);
      owner.copy_out(address_of(bytes.data()), source, size);
      copy_in(destination, address_of(bytes.data()), size);
    } else if (peer == this || (peer && share_with(*peer, destination, size) &&
                                peer->share_with(*this, source, size))) {
      copy_directly(*platform_, {destination, gpu_.agent}, {source, peer->gpu_.agent}, size);
    } else {
      Device::copy_from(destination, owner, source, size);
    }
  }

  void fill(Address device, unsigned char value, std::size_t size) override {
    constexpr std::size_t kWord = sizeof(std::uint32_t);
    check_usable();
    if (platform_->host.holds(device, size)) {
      std::fill_n(static_cast<unsigned char*>(pointer_to(device)), size, value);
      return;
    }
    // The runtime fills only whole words, and only in its own allocations.
    if (size < 2 * kWord || !memory_.holds(device, size))
      return fill_by_copies(device, value, size);
    const std::size_t head = -device % kWord, words = (size - head) / kWord;
    api().hsa_amd_memory_fill.check(pointer_to(device + head), value * 0x01010101U, words);
    fill_by_copies(device, value, head);
    fill_by_copies(device + head + words * kWord, value, (size - head) % kWord);
  }

  void use_unified_memory() override {
    if (!gpu_.has_xnack())
      fail("the program requires unified_shared_memory, which needs XNACK on device %d (%s); %s",
           number(), gpu_.isas.front().text().c_str(),
           gpu_.isas.front().xnack == Feature::Off ? "HSA_XNACK=1 turns it on"
                                                   : "this GPU does not have it");
  }
  bool can_access(Address host, std::size_t size) const override {
    return (gpu_.has_xnack() && host != 0) || platform_->host.holds(host, size) ||
           platform_->pinned.find(host, size) == host;
  }
  // The runtime's own host memory is locked already.
  Address pin(Address host, std::size_t size) override {
    return platform_->host.holds(host, size) ? host : platform_->pinned.pin(host, size);
  }
  void unpin(Address host) override { platform_->pinned.unpin(host); }

  int rank_image(const ElfFile& image) const override { return rank_code_object(gpu_, image); }
  std::unique_ptr<Image> load(std::vector<std::byte> bytes) override {
    return load_code_object(*this, {settings_, *platform_, gpu_, queues_}, std::move(bytes));
  }

  std::optional<ForeignRuntime> foreign_runtime() override {
    return ForeignRuntime{kHsaRuntimeId, "hsa", kAmdVendorId, "amd", nullptr, &agent_, nullptr};
  }
  std::unique_ptr<ForeignQueue> make_foreign_queue() override {
    return Queue::create(*platform_, gpu_, false);
  }

  void trim() override {
    for (PooledMemory* each :
         {&memory_, &platform_->host, &platform_->staging, &platform_->kernargs})
      each->trim();
  }

private:
  PooledMemory& memory_for(MemoryKind kind) {
    return kind == MemoryKind::Device ? memory_ : platform_->host;
  }

  bool share_with(const HsaDevice& other, Address address, std::size_t size) {
    return has_peer(gpu_, other.gpu_) && has_peer(other.gpu_, gpu_) &&
           memory_.share(address, size, gpu_.peers);
  }

  void fill_by_copies(Address device, unsigned char value, std::size_t size) {
    const std::vector<unsigned char> pattern(std::min(size, std::size_t{1} << 20), value);
    CopyBatch batch(*platform_, gpu_.agent);
    for (std::size_t done = 0; done < size; done += pattern.size())
      batch.add({device + done, address_of(pattern.data()), std::min(pattern.size(), size - done),
                 Direction::ToDevice});
    batch.finish();
  }

  Settings settings_;
  std::shared_ptr<Platform> platform_;
  const Gpu& gpu_;
  hsa_agent_t agent_; ///< A copy, for programs to point to.
  DeviceDescription description_;
  PooledMemory memory_;
  QueuePool queues_;
};

} // namespace

std::unique_ptr<Device> make_device(int number, const Settings& settings,
                                    std::shared_ptr<Platform> platform, const Gpu& gpu) {
  return std::make_unique<HsaDevice>(number, settings, std::move(platform), gpu);
}

} // namespace offcheck::hsa
