#include "devices/cuda/machine.h"

namespace offcheck::cuda {
namespace {

constexpr std::size_t kMostIdleOnHost = std::size_t{64} << 20;

Address allocate(const Api& api, MemoryKind kind, std::size_t size) {
  CUdeviceptr device = 0;
  void* host = nullptr;
  const Status status =
      kind == MemoryKind::Device ? api.allocate(&device, size)
      : kind == MemoryKind::Shared
          ? api.allocate_managed(&device, size, CU_MEM_ATTACH_GLOBAL)
          : api.allocate_host(&host, size, CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP);
  // The size is the only value that can be invalid, and it is never 0.
  if (status.code == CUDA_ERROR_OUT_OF_MEMORY || status.code == CUDA_ERROR_INVALID_VALUE)
    return 0;
  api.check(status);
  return host ? address_of(host) : device;
}

void release(const Api& api, MemoryKind kind, Address address) {
  api.check(kind == MemoryKind::Host ? api.free_host(pointer_to(address)) : api.free(address));
}

} // namespace

MemoryPool::Source memory_source(const Api& api, MemoryKind kind) {
  return {[&api, kind](std::size_t size) { return allocate(api, kind, size); },
          [&api, kind](Address address) { release(api, kind, address); }};
}

Machine::Machine(const Settings& all_settings, const char* library)
    : settings(all_settings), api(library),
      host_pool(memory_source(api, MemoryKind::Host), pool_capacity(settings, kMostIdleOnHost)),
      managed_pool(memory_source(api, MemoryKind::Shared),
                   pool_capacity(settings, kMostIdleOnHost)) {
  const Status status = api.init(0);
  if (status.code == CUDA_ERROR_STUB_LIBRARY)
    fail("the NVIDIA driver is missing: %s is the toolkit's stub, which is only for linking",
         library);
  if (!status.ok() && status.code != CUDA_ERROR_NO_DEVICE)
    fail("the NVIDIA driver cannot start: %s", api.describe(status).c_str());
  int count = 0;
  if (status.ok())
    api.check(api.device_count(&count));
  if (count == 0)
    fail("the NVIDIA driver is installed, but it finds no GPU%s",
         std::getenv("CUDA_VISIBLE_DEVICES") ? " among CUDA_VISIBLE_DEVICES" : "");
  api.check(api.driver_version(&driver_version));
  for (int ordinal = 0; ordinal < count; ++ordinal)
    contexts.emplace_back(api, ordinal);
}

Machine::~Machine() {
  trim();
}

void Machine::trim() noexcept {
  for (Context& context : contexts)
    context.clean_up([&] {
      host_pool.trim();
      managed_pool.trim();
    });
}

std::string version_text(int version) {
  return format("%d.%d", version / 1000, version % 1000 / 10);
}

} // namespace offcheck::cuda
