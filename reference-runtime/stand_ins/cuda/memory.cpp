// Allocating and registering memory, and what is known of an address.
#include "stand_ins/cuda/state.h"

#include <algorithm>
#include <cstring>
#include <fstream>

namespace offcheck::stand_in {
namespace {

using Kind = Region::Kind;

MemoryKind memory_kind(Kind kind) {
  return kind == Kind::Device    ? MemoryKind::Device
         : kind == Kind::Managed ? MemoryKind::Shared
                                 : MemoryKind::Host;
}

Address allocate(Call& call, Kind kind, std::size_t size, bool is_portable = true) {
  // The documents promise that new memory is not cleared. Filling all of it would take long.
  constexpr std::size_t kScrambled = 64 << 10;
  Gpu& gpu = call.gpu();
  require(size != 0, CUDA_ERROR_INVALID_VALUE);
  require(size <= gpu_memory() - (kind == Kind::Device ? gpu.allocated : 0),
          CUDA_ERROR_OUT_OF_MEMORY);
  const Address address = gpu.device->allocate(size, memory_kind(kind));
  require(address != 0, CUDA_ERROR_OUT_OF_MEMORY);
  std::memset(pointer_to(address), 0xA5, std::min(size, kScrambled));
  gpu.allocated += kind == Kind::Device ? size : 0;
  add_region(call, {kind, &gpu, address, size, is_portable});
  return address;
}

void give_up(Call& call, Address address, std::initializer_list<Kind> kinds, CUresult otherwise) {
  call.gpu();
  const auto found = call.state.regions.find(address);
  require(found != call.state.regions.end() && std::ranges::count(kinds, found->second->kind) != 0,
          otherwise);
  if (found->second.use_count() > 1)
    broken_rule(call.name, "work on a stream still uses the memory");
  remove_region(call, address);
}

/// Whether the process has all of the bytes, and if asked, may write to them.
bool is_mapped(Address begin, std::size_t size, bool for_writing) {
  const Address end = begin + size;
  std::ifstream maps("/proc/self/maps");
  for (std::string line; begin < end && std::getline(maps, line);) {
    char* rest = nullptr;
    const Address from = std::strtoull(line.c_str(), &rest, 16);
    const Address to = std::strtoull(rest + 1, &rest, 16);
    if (from <= begin && begin < to && rest[1] == 'r' && (!for_writing || rest[2] == 'w'))
      begin = to;
  }
  return begin >= end;
}

template <typename Value>
void store(void* place, Value value) {
  std::memcpy(place, &value, sizeof value);
}

} // namespace

void add_region(Call& call, Region region) {
  region.id = ++call.state.last_id;
  call.state.regions.emplace(region.begin, std::make_shared<Region>(region));
}

std::shared_ptr<Region> find_region(const Call& call, Address address) {
  auto next = call.state.regions.upper_bound(address);
  if (next == call.state.regions.begin())
    return nullptr;
  const std::shared_ptr<Region>& region = std::prev(next)->second;
  return address - region->begin < region->size ? region : nullptr;
}

bool touches_region(const Call& call, Address begin, std::size_t size) {
  const auto next = call.state.regions.upper_bound(begin);
  return find_region(call, begin) ||
         (next != call.state.regions.end() && next->first - begin < size);
}

void remove_region(Call& call, Address begin) {
  const Region region = *call.state.regions.extract(begin).mapped();
  if (region.kind == Kind::Registered) {
    for (Gpu& gpu : call.state.gpus)
      if (region.is_portable || &gpu == region.gpu)
        gpu.device->unpin(begin);
  } else if (region.kind != Kind::Global) {
    region.gpu->allocated -= region.kind == Kind::Device ? region.size : 0;
    region.gpu->device->release(begin, memory_kind(region.kind));
  }
}

} // namespace offcheck::stand_in

using namespace offcheck;
using namespace offcheck::stand_in;

CUresult cuMemAlloc_v2(CUdeviceptr* address, std::size_t size) {
  return enter("cuMemAlloc", [&](Call& call) { *address = allocate(call, Kind::Device, size); });
}

CUresult cuMemAllocManaged(CUdeviceptr* address, std::size_t size, unsigned flags) {
  return enter("cuMemAllocManaged", [&](Call& call) {
    require(flags == CU_MEM_ATTACH_GLOBAL || flags == CU_MEM_ATTACH_HOST, CUDA_ERROR_INVALID_VALUE);
    *address = allocate(call, Kind::Managed, size);
  });
}

CUresult cuMemFree_v2(CUdeviceptr address) {
  return enter("cuMemFree", [&](Call& call) {
    give_up(call, address, {Kind::Device, Kind::Managed}, CUDA_ERROR_INVALID_VALUE);
  });
}

CUresult cuMemHostAlloc(void** memory, std::size_t size, unsigned flags) {
  return enter("cuMemHostAlloc", [&](Call& call) {
    require((flags & ~(CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP)) == 0,
            CUDA_ERROR_INVALID_VALUE);
    *memory = pointer_to(allocate(call, Kind::PageLocked, size, flags & CU_MEMHOSTALLOC_PORTABLE));
  });
}

CUresult cuMemFreeHost(void* memory) {
  return enter("cuMemFreeHost", [&](Call& call) {
    give_up(call, address_of(memory), {Kind::PageLocked}, CUDA_ERROR_INVALID_VALUE);
  });
}

CUresult cuMemHostRegister_v2(void* memory, std::size_t size, unsigned flags) {
  return enter("cuMemHostRegister", [&](Call& call) {
    Gpu& current = call.gpu();
    const Address begin = address_of(memory);
    const std::shared_ptr<Region> known = find_region(call, begin);
    require(size != 0 && size <= ~begin && (!known || known->kind == Kind::Registered) &&
                is_mapped(begin, size, !(flags & CU_MEMHOSTREGISTER_READ_ONLY)),
            CUDA_ERROR_INVALID_VALUE);
    require(!touches_region(call, begin, size), CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED);
    const bool is_portable = flags & CU_MEMHOSTREGISTER_PORTABLE;
    for (Gpu& gpu : call.state.gpus)
      if (is_portable || &gpu == &current)
        gpu.device->pin(begin, size);
    add_region(call, {Kind::Registered, &current, begin, size, is_portable});
  });
}

CUresult cuMemHostUnregister(void* memory) {
  return enter("cuMemHostUnregister", [&](Call& call) {
    give_up(call, address_of(memory), {Kind::Registered}, CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED);
  });
}

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute* attributes, void** results,
                                CUdeviceptr address) {
  return enter("cuPointerGetAttributes", [&](Call& call) {
    const Gpu& gpu = call.gpu();
    const std::shared_ptr<Region> region = find_region(call, address);
    const bool is_managed = region && region->kind == Kind::Managed;
    const bool is_reached =
        region && (region->gpu == &gpu || (!region->is_on_gpu() && region->is_portable));
    for (unsigned index = 0; index < count; ++index) {
      if (attributes[index] == CU_POINTER_ATTRIBUTE_MEMORY_TYPE)
        store<unsigned>(results[index], !region                             ? 0
                                        : region->is_on_gpu() || is_managed ? CU_MEMORYTYPE_DEVICE
                                                                            : CU_MEMORYTYPE_HOST);
      else if (attributes[index] == CU_POINTER_ATTRIBUTE_IS_MANAGED)
        store<unsigned>(results[index], is_managed);
      else if (attributes[index] == CU_POINTER_ATTRIBUTE_BUFFER_ID)
        store<unsigned long long>(results[index], region ? region->id : 0);
      else if (attributes[index] == CU_POINTER_ATTRIBUTE_DEVICE_POINTER)
        store<CUdeviceptr>(results[index], is_reached ? address : 0);
      else
        broken_rule(call.name,
                    "attribute " + std::to_string(attributes[index]) + " is not imitated");
    }
  });
}
