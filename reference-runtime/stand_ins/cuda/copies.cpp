// Copies and fills. As in the real driver, pageable memory is read when a copy is asked for, and a
// copy to it is waited for; page-locked memory is not touched until the stream gets there.
#include "stand_ins/cuda/state.h"

#include <cstring>

namespace offcheck::stand_in {
namespace {

std::shared_ptr<Region> whole_in_one(const Call& call, Address begin, std::size_t size) {
  std::shared_ptr<Region> region = find_region(call, begin);
  require(region && size <= region->size - (begin - region->begin), CUDA_ERROR_INVALID_VALUE);
  return region;
}

std::shared_ptr<Region> device_side(const Call& call, const Gpu& gpu, Address begin,
                                    std::size_t size) {
  std::shared_ptr<Region> region = whole_in_one(call, begin, size);
  require(!region->is_on_gpu() || region->gpu == &gpu, CUDA_ERROR_INVALID_VALUE);
  return region;
}

/// Null for pageable memory. The bytes must be registered all in one, or not at all.
std::shared_ptr<Region> host_side(const Call& call, const void* memory, std::size_t size) {
  require(memory != nullptr, CUDA_ERROR_INVALID_VALUE);
  if (!touches_region(call, address_of(memory), size))
    return nullptr;
  std::shared_ptr<Region> region = whole_in_one(call, address_of(memory), size);
  require(!region->is_on_gpu(), CUDA_ERROR_INVALID_VALUE);
  return region->is_portable || region->gpu == &call.gpu() ? region : nullptr;
}

void add_copy(const Call& call, Stream& stream, Address to, Address from, std::size_t size,
              std::vector<std::shared_ptr<const void>> uses) {
  if (to < from + size && from < to + size)
    broken_rule(call.name, "the source and the destination overlap");
  add_work(stream, {[=] {
                      std::memcpy(pointer_to(to), pointer_to(from), size);
                      return CUDA_SUCCESS;
                    },
                    std::move(uses)});
}

} // namespace
} // namespace offcheck::stand_in

using namespace offcheck;
using namespace offcheck::stand_in;

CUresult cuMemcpyHtoDAsync_v2(CUdeviceptr to, const void* from, std::size_t size, CUstream handle) {
  return enter("cuMemcpyHtoDAsync", [&](Call& call) {
    Stream& stream = *find_stream(call, handle);
    if (size == 0)
      return;
    const std::shared_ptr<Region> destination = device_side(call, call.gpu(), to, size);
    std::shared_ptr<const void> source = host_side(call, from, size);
    if (!source) {
      const auto* bytes = static_cast<const std::byte*>(from);
      const auto staged = std::make_shared<std::vector<std::byte>>(bytes, bytes + size);
      from = staged->data();
      source = staged;
    }
    add_copy(call, stream, to, address_of(from), size, {destination, source});
  });
}

CUresult cuMemcpyDtoHAsync_v2(void* to, CUdeviceptr from, std::size_t size, CUstream handle) {
  return enter("cuMemcpyDtoHAsync", [&](Call& call) {
    const std::shared_ptr<Stream>& stream = find_stream(call, handle);
    if (size == 0)
      return;
    const std::shared_ptr<Region> destination = host_side(call, to, size);
    add_copy(call, *stream, address_of(to), from, size,
             {destination, device_side(call, call.gpu(), from, size)});
    if (!destination) {
      enter_call(kHiddenWait);
      finish_work(call, stream, stream->added);
    }
  });
}

CUresult cuMemcpyDtoDAsync_v2(CUdeviceptr to, CUdeviceptr from, std::size_t size, CUstream handle) {
  return enter("cuMemcpyDtoDAsync", [&](Call& call) {
    Stream& stream = *find_stream(call, handle);
    if (size != 0)
      add_copy(
          call, stream, to, from, size,
          {device_side(call, call.gpu(), to, size), device_side(call, call.gpu(), from, size)});
  });
}

CUresult cuMemcpyPeerAsync(CUdeviceptr to, CUcontext to_context, CUdeviceptr from,
                           CUcontext from_context, std::size_t size, CUstream handle) {
  return enter("cuMemcpyPeerAsync", [&](Call& call) {
    Stream& stream = *find_stream(call, handle);
    const Gpu &receiver = call.gpu(to_context), &sender = call.gpu(from_context);
    require(sender.fault == CUDA_SUCCESS, sender.fault);
    if (size != 0)
      add_copy(call, stream, to, from, size,
               {device_side(call, receiver, to, size), device_side(call, sender, from, size)});
  });
}

CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, std::size_t size, CUstream handle) {
  return enter("cuMemsetD8Async", [&](Call& call) {
    Stream& stream = *find_stream(call, handle);
    if (size != 0)
      add_work(stream, {[=] {
                          std::memset(pointer_to(to), value, size);
                          return CUDA_SUCCESS;
                        },
                        {device_side(call, call.gpu(), to, size)}});
  });
}
