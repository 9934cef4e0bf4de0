#include "devices/cuda/context.h"

#include "devices/device_fault.h"

#include <algorithm>
#include <pthread.h>

namespace offcheck::cuda {
namespace {

/// The driver's threads and its channel to the GPU do not survive a fork.
constinit std::atomic<bool> is_forked_child{false};

/// These are the errors that stay with the context for good.
std::optional<DeviceFault::Kind> fault_kind(CUresult code) {
  switch (code) {
  case CUDA_ERROR_ILLEGAL_ADDRESS:
  case CUDA_ERROR_MISALIGNED_ADDRESS:
  case CUDA_ERROR_INVALID_ADDRESS_SPACE:
    return DeviceFault::Kind::Memory;
  // The trap instruction has no code of its own, and is reported as one of the last two.
  case CUDA_ERROR_ASSERT:
  case CUDA_ERROR_ILLEGAL_INSTRUCTION:
  case CUDA_ERROR_LAUNCH_FAILED:
    return DeviceFault::Kind::Trap;
  case CUDA_ERROR_HARDWARE_STACK_ERROR:
  case CUDA_ERROR_INVALID_PC:
  case CUDA_ERROR_LAUNCH_TIMEOUT:
    return DeviceFault::Kind::Other;
  default:
    return std::nullopt;
  }
}

std::string uuid_text(const CUuuid& uuid) {
  std::string text = "GPU";
  for (int index = 0; const char byte : uuid.bytes) {
    if (index == 0 || index == 4 || index == 6 || index == 8 || index == 10)
      text += '-';
    text += format("%02x", static_cast<unsigned char>(byte));
    ++index;
  }
  return text;
}

} // namespace

Context::Scope::Scope(Context& context) : api_(context.api_) {
  context.check(api_.push_context(context.handle()));
}

Context::Scope::~Scope() {
  CUcontext popped = nullptr;
  api_.pop_context(&popped);
}

Context::Context(const Api& api, int ordinal) : api_(api) {
  [[maybe_unused]] static const int watching =
      pthread_atfork(nullptr, nullptr, [] { is_forked_child = true; });
  api.check(api.device(&device_, ordinal));
  std::array<char, 256> name{};
  api.check(api.device_name(name.data(), name.size() - 1, device_));
  CUuuid uuid{};
  api.check(api.device_uuid(&uuid, device_));
  std::size_t memory = 0;
  api.check(api.device_memory(&memory, device_));

  const auto count = [&](CUdevice_attribute which) -> std::uint32_t { return attribute(which); };
  const std::uint32_t multiprocessors = count(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT);
  properties_ = {.name = name.data(),
                 .uuid = uuid_text(uuid),
                 .architecture = {attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR),
                                  attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)},
                 .memory = memory,
                 .warp_size = count(CU_DEVICE_ATTRIBUTE_WARP_SIZE),
                 .multiprocessors = multiprocessors,
                 .resident_threads =
                     multiprocessors * count(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR),
                 .shared_memory = count(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN),
                 .block_depth = count(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z)};
}

Context::~Context() {
  if (is_started() && !is_forked_child)
    api_.release_context(device_);
}

int Context::attribute(CUdevice_attribute attribute) const {
  int value = 0;
  api_.check(api_.device_attribute(&value, attribute, device_));
  return value;
}

CUcontext Context::handle() {
  if (is_forked_child.load(std::memory_order_relaxed))
    fail("a process made by fork cannot use a GPU, as its parent has started the NVIDIA driver");
  if (CUcontext known = handle_.load(std::memory_order_acquire))
    return known;
  std::lock_guard lock(start_mutex_);
  if (!is_started()) {
    CUcontext made = nullptr;
    check(api_.retain_context(&made, device_));
    handle_.store(made, std::memory_order_release);
  }
  return handle_;
}

bool Context::is_usable() const {
  return !has_faulted_ && !is_forked_child;
}

void Context::fail_with(Status status, bool ran_kernel) {
  const std::optional<DeviceFault::Kind> kind = fault_kind(status.code);
  if (!kind)
    api_.check(status);
  const std::string text = api_.describe(status);
  has_faulted_ = true;
  if (!ran_kernel)
    fail("%s; a kernel has faulted on this GPU, which cannot be used again", text.c_str());
  throw DeviceFault(*kind, text);
}

void Context::clean_up(absl::FunctionRef<void()> work) noexcept {
  if (!is_started() || !is_usable())
    return;
  try {
    const Scope scope(*this);
    work();
  } catch (const std::exception&) {
    return;
  }
}

void Context::reserve_stack(const CubinKernel& kernel, const Settings& settings) {
  // The driver makes room for what the linker has counted. That leaves out recursion and alloca.
  constexpr std::size_t kLeastSpare = 1 << 10, kMostStack = 512 << 10;
  // The size is set aside for every thread that can be resident: 13 GB on an H100 for 48 KiB. So a
  // size that the user did not ask for is kept to a share of the memory, and to what is free.
  constexpr std::size_t kShareOfMemory = 16;
  const bool is_asked_for = settings.stack_size != Settings().stack_size;
  std::size_t spare = kLeastSpare;
  if (is_asked_for)
    spare = settings.stack_size;
  else if (kernel.may_recurse)
    spare = std::clamp(properties_.memory / kShareOfMemory / properties_.resident_threads,
                       kLeastSpare, settings.stack_size);

  std::lock_guard lock(stack_mutex_);
  std::size_t present = 0;
  check(api_.get_limit(&present, CU_LIMIT_STACK_SIZE));
  for (;; spare /= 2) {
    // Raising it waits for all kernels, so it goes up in steps.
    const std::size_t size =
        (kernel.stack_size + std::min(spare, 2 * kMostStack) + kLeastSpare - 1) &
        ~(kLeastSpare - 1);
    if (size <= present)
      return;
    const Status status = api_.set_limit(CU_LIMIT_STACK_SIZE, size);
    if (status.code != CUDA_ERROR_OUT_OF_MEMORY && status.code != CUDA_ERROR_INVALID_VALUE)
      return check(status);
    if (is_asked_for || spare <= kLeastSpare)
      fail("there is no room for each thread's stack of %u bytes, and %zu to spare "
           "(LIBOMPTARGET_STACK_SIZE): %s",
           kernel.stack_size, spare, api_.describe(status).c_str());
  }
}

void Context::connect_to(Context& peer) {
  CUcontext other = peer.handle();
  std::lock_guard lock(peers_mutex_);
  if (std::ranges::count(peers_, &peer) != 0)
    return;
  int is_possible = 0;
  check(api_.can_access_peer(&is_possible, device_, peer.device_));
  // Without it the driver copies through the host. The program may also have enabled it itself.
  if (is_possible)
    if (const Status status = api_.enable_peer(other, 0);
        status.code != CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED &&
        status.code != CUDA_ERROR_TOO_MANY_PEERS)
      check(status);
  peers_.push_back(&peer);
}

} // namespace offcheck::cuda
