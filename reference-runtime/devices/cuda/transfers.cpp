#include "devices/cuda/transfers.h"

#include <algorithm>
#include <cstring>

namespace offcheck::cuda {
namespace {

/// The driver waits for each copy to pageable memory. Up to this size, a second copy on the host
/// costs less than that wait.
constexpr std::size_t kLargestBuffered = 32 << 10;
constexpr std::size_t kBufferAlignment = 16;

} // namespace

void Transfers::add(const Copy& copy) {
  if (copy.size == 0)
    return;
  if (copy.direction == Direction::ToHost && copy.size <= kLargestBuffered)
    return add_through_buffer(copy);
  const auto overlaps = [&](const Arrival& earlier) {
    return earlier.host < copy.host + copy.size && copy.host < earlier.host + earlier.size;
  };
  // The driver may read pageable memory at once, ahead of what is on the stream.
  if (copy.direction == Direction::ToDevice ? writes_to_host_
                                            : std::ranges::any_of(arrivals_, overlaps))
    finish();
  add_in_pieces(copy);
}

void Transfers::add_in_pieces(const Copy& copy) {
  const Api& api = stream_.context().api();
  const bool is_to_host = copy.direction == Direction::ToHost;
  for (std::size_t done = 0, size = 0; done < copy.size; done += size) {
    size = pinned_.first_piece(copy.host + done, copy.size - done);
    void* host = pointer_to(copy.host + done);
    const Address device = copy.device + done;
    if (is_left_to_host(is_to_host ? api.copy_to_host(host, device, size, stream_.use())
                                   : api.copy_to_device(device, host, size, stream_.use()),
                        device))
      std::memmove(is_to_host ? host : pointer_to(device), is_to_host ? pointer_to(device) : host,
                   size);
    writes_to_host_ |= is_to_host;
  }
}

void Transfers::add_through_buffer(const Copy& copy) {
  if (buffer_used_ + copy.size > Stream::kBufferSize)
    finish();
  std::byte* place = stream_.buffer() + buffer_used_;
  if (is_left_to_host(
          stream_.context().api().copy_to_host(place, copy.device, copy.size, stream_.use()),
          copy.device)) {
    std::memmove(pointer_to(copy.host), pointer_to(copy.device), copy.size);
    return;
  }
  arrivals_.push_back({copy.host, place, copy.size});
  buffer_used_ += (copy.size + kBufferAlignment - 1) / kBufferAlignment * kBufferAlignment;
  writes_to_host_ = true;
}

void Transfers::fill(Address device, unsigned char value, std::size_t size) {
  if (size != 0 &&
      is_left_to_host(stream_.context().api().fill(device, value, size, stream_.use()), device))
    std::memset(pointer_to(device), value, size);
}

// Throws for any other failure. If it gives true, all earlier work has been done.
bool Transfers::is_left_to_host(Status status, Address device) {
  if (status.code == CUDA_ERROR_INVALID_VALUE && is_unified_)
    if (const Pointee pointee(stream_.context(), device);
        !pointee.is_known() || pointee.type == CU_MEMORYTYPE_HOST) {
      finish();
      return true;
    }
  stream_.context().check(status);
  return false;
}

void Transfers::finish() {
  stream_.context().check(stream_.wait());
  for (const Arrival& arrival : arrivals_)
    std::memcpy(pointer_to(arrival.host), arrival.buffer, arrival.size);
  arrivals_.clear();
  buffer_used_ = 0;
  writes_to_host_ = false;
}

} // namespace offcheck::cuda
