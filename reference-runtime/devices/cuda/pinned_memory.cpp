#include "devices/cuda/pinned_memory.h"

#include <algorithm>

namespace offcheck::cuda {
namespace {

/// For bytes in one page-locked or managed allocation.
std::optional<Address> reach(Context& context, Address host, std::size_t size) {
  const Pointee first(context, host), last(context, host + std::max<std::size_t>(size, 1) - 1);
  if ((first.type != CU_MEMORYTYPE_HOST && !first.is_managed) || !first.on_device ||
      last.type != first.type || last.allocation != first.allocation)
    return std::nullopt;
  return first.on_device;
}

} // namespace

Pointee::Pointee(Context& context, Address address) {
  std::array attributes = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                           CU_POINTER_ATTRIBUTE_BUFFER_ID, CU_POINTER_ATTRIBUTE_DEVICE_POINTER};
  std::array<void*, attributes.size()> results = {&type, &is_managed, &allocation, &on_device};
  context.check(context.api().pointer_attributes(attributes.size(), attributes.data(),
                                                 results.data(), address));
}

PinnedMemory::Piece PinnedMemory::look_up(Address host, std::size_t size) const {
  std::lock_guard lock(mutex_);
  const auto next = registrations_.upper_bound(host);
  if (next != registrations_.begin() && std::prev(next)->second > host)
    return {std::min(size, std::prev(next)->second - host), true};
  return {next == registrations_.end() ? size : std::min(size, next->first - host), false};
}

std::optional<Address> PinnedMemory::on_device(Context& context, Address host,
                                               std::size_t size) const {
  if (size > ~host)
    return std::nullopt;
  std::size_t done = first_piece(host, size);
  const std::optional<Address> start = reach(context, host, done);
  for (std::size_t piece = 0; start && done < size; done += piece) {
    piece = first_piece(host + done, size - done);
    if (reach(context, host + done, piece) != *start + done)
      return std::nullopt;
  }
  return start;
}

void PinnedMemory::register_piece(Context& context, Address host, std::size_t size) {
  constexpr unsigned kFlags = CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP;
  const Api& api = context.api();
  Status status = api.register_host(pointer_to(host), size, kFlags);
  // Constants can be locked only by saying that they are.
  if (status.code == CUDA_ERROR_INVALID_VALUE &&
      context.attribute(CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED))
    status = api.register_host(pointer_to(host), size, kFlags | CU_MEMHOSTREGISTER_READ_ONLY);
  context.check(status);
  std::lock_guard lock(mutex_);
  registrations_.emplace(host, host + size);
  was_used_.store(true, std::memory_order_release);
}

Address PinnedMemory::pin(Context& context, Address host, std::size_t size) {
  if (size > ~host)
    fail("%zu bytes at %#zx cannot be page-locked: they run past the end of memory", size, host);
  std::lock_guard lock(change_mutex_);
  try {
    for (std::size_t done = 0; done < size;) {
      const Piece piece = look_up(host + done, size - done);
      if (!piece.is_registered && !reach(context, host + done, piece.size))
        register_piece(context, host + done, piece.size);
      done += piece.size;
    }
    const std::optional<Address> address = size == 0 ? host : on_device(context, host, size);
    if (!address)
      fail("%zu bytes at %#zx cannot be page-locked: they overlap memory that is, and this GPU "
           "would know the parts by unrelated addresses",
           size, host);
    pins_.emplace(host, host + size);
    return *address;
  } catch (const Error&) {
    drop_unused(context, host, size);
    throw;
  }
}

void PinnedMemory::unpin(Context& context, Address host) {
  std::lock_guard lock(change_mutex_);
  const auto [first, after] = pins_.equal_range(host);
  if (first != after)
    drop_unused(context, host, pins_.extract(std::prev(after)).mapped() - host);
}

void PinnedMemory::drop_unused(Context& context, Address host, std::size_t size) {
  auto next = registrations_.upper_bound(host);
  if (next != registrations_.begin())
    --next;
  while (next != registrations_.end() && next->first < host + size) {
    const Address begin = next->first, end = next->second;
    ++next;
    if (std::any_of(pins_.begin(), pins_.lower_bound(end),
                    [&](const auto& pin) { return pin.second > begin; }))
      continue;
    context.check(context.api().unregister_host(pointer_to(begin)));
    std::lock_guard lock(mutex_);
    registrations_.erase(begin);
  }
}

} // namespace offcheck::cuda
