#include "devices/hsa/queue.h"

#include "devices/device_fault.h"

#include <algorithm>
#include <cstring>
#include <thread>

namespace offcheck::hsa {
namespace {

constexpr std::size_t kPacketSize = 64;
constexpr std::uint32_t kQueueSize = 1024;

/// With these fences a kernel sees all that the host and copies wrote, and they see its results.
constexpr unsigned header_of(hsa_packet_type_t type, bool waits_for_earlier) {
  return unsigned{type} << HSA_PACKET_HEADER_TYPE |
         unsigned{waits_for_earlier} << HSA_PACKET_HEADER_BARRIER |
         unsigned{HSA_FENCE_SCOPE_SYSTEM} << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE |
         unsigned{HSA_FENCE_SCOPE_SYSTEM} << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE;
}

DeviceFault describe_error(hsa_status_t status) {
  const std::string text = "its queue stopped with " + describe_status(status);
  switch (static_cast<int>(status)) {
  case HSA_STATUS_ERROR_EXCEPTION:
    return {DeviceFault::Kind::Trap, "it trapped, and " + text};
  case HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION:
  case HSA_STATUS_ERROR_MEMORY_FAULT:
    return {DeviceFault::Kind::Memory, text};
  default:
    return {DeviceFault::Kind::Other, text};
  }
}

} // namespace

std::unique_ptr<Queue> Queue::create(Platform& platform, const Gpu& gpu, bool may_lack_room) {
  check_usable();
  std::unique_ptr<Queue> queue(new Queue(platform, gpu.agent));
  hsa_queue_t* made = nullptr;
  // With no size given for stacks, the runtime provides for each kernel as it comes.
  if (!api().hsa_queue_create.check_unless(
          may_lack_room ? HSA_STATUS_ERROR_OUT_OF_RESOURCES : HSA_STATUS_SUCCESS, gpu.agent,
          std::min(std::max(kQueueSize, gpu.min_queue_size), gpu.max_queue_size),
          HSA_QUEUE_TYPE_MULTI, note_queue_error, nullptr, UINT32_MAX, UINT32_MAX, &made))
    return nullptr;
  queue->queue_ = made;
  return queue;
}

Queue::~Queue() {
  if (queue_ && may_tidy_up())
    api().hsa_queue_destroy(queue_);
}

void Queue::check_errors() {
  if (const std::optional<hsa_status_t> status = queue_error(*queue_)) {
    has_failed_ = true;
    throw describe_error(*status);
  }
}

void Queue::submit(const void* packet) {
  // The lock keeps the doorbell from going backwards, or past a packet that is not written yet.
  std::lock_guard lock(submitting_);
  const std::uint64_t index = api().hsa_queue_add_write_index_relaxed(queue_, 1);
  while (index - api().hsa_queue_load_read_index_scacquire(queue_) >= queue_->size) {
    check_usable(agent_);
    check_errors();
    std::this_thread::yield();
  }
  // The GPU may take the packet as soon as the header in its first word is valid.
  auto* slot = static_cast<std::byte*>(queue_->base_address) + index % queue_->size * kPacketSize;
  std::uint32_t first = 0;
  std::memcpy(&first, packet, sizeof first);
  std::memcpy(slot + sizeof first, static_cast<const std::byte*>(packet) + sizeof first,
              kPacketSize - sizeof first);
  std::atomic_ref(*reinterpret_cast<std::uint32_t*>(slot)).store(first, std::memory_order_release);
  api().hsa_signal_store_screlease(queue_->doorbell_signal, static_cast<hsa_signal_value_t>(index));
}

template <typename Packet>
void Queue::complete(Packet packet, unsigned header) {
  static_assert(sizeof packet == kPacketSize);
  Completion completion(platform_.signals);
  packet.header = static_cast<std::uint16_t>(header);
  packet.completion_signal = completion.signal();
  submit(&packet);
  completion.mark_submitted();
  completion.wait(agent_, [&] { check_errors(); });
}

void Queue::run(hsa_kernel_dispatch_packet_t packet) {
  complete(packet, header_of(HSA_PACKET_TYPE_KERNEL_DISPATCH, false));
}

void Queue::wait() {
  check_usable();
  try {
    complete(hsa_barrier_and_packet_t{}, header_of(HSA_PACKET_TYPE_BARRIER_AND, true));
  } catch (const DeviceFault& fault) {
    fail("the work of an interop object failed: %s", fault.what());
  }
}

std::shared_ptr<Queue> QueuePool::take() {
  std::lock_guard lock(mutex_);
  const std::shared_ptr<Queue>* least_busy = nullptr;
  std::uint32_t working = 0;
  for (const std::shared_ptr<Queue>& queue : queues_) {
    if (queue->has_failed())
      continue;
    ++working;
    if (!least_busy || queue.use_count() < least_busy->use_count())
      least_busy = &queue;
  }
  if (least_busy && (least_busy->use_count() == 1 || working >= most_))
    return *least_busy;
  if (std::unique_ptr<Queue> added = Queue::create(platform_, gpu_, least_busy != nullptr))
    return queues_.emplace_back(std::move(added));
  most_ = working;
  return *least_busy;
}

} // namespace offcheck::hsa
