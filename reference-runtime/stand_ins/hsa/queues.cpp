#include "stand_ins/hsa/queues.h"

#include "stand_ins/hsa/dispatch.h"
#include "stand_ins/hsa/signals.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <map>
#include <thread>

namespace offcheck::stand_in {
namespace {

constexpr char kDoorbell[] = "a doorbell";

/// All kinds of packet have their header and their signal in the same places.
struct alignas(64) Slot : hsa_kernel_dispatch_packet_t {
  std::atomic_ref<std::uint16_t> shared_header() { return std::atomic_ref(header); }
  unsigned type() { return shared_header().load(std::memory_order_acquire) & 0xff; }
};

struct Queue {
  hsa_queue_t shared{};
  Agent* gpu = nullptr;
  void (*callback)(hsa_status_t, hsa_queue_t*, void*) = nullptr;
  void* data = nullptr;

  std::vector<Slot> slots;
  std::uint64_t write_index = 0, read_index = 0;
  std::uint64_t rung = 0; ///< The packets below this index have been announced.
  /// Each packet as it was when its header was first seen to be valid, until it has ended.
  std::map<std::uint64_t, Slot> seen;
  bool is_closing = false;
  std::thread processor;

  Slot& slot(std::uint64_t index) { return slots[index % slots.size()]; }
};

using Queues = std::map<const hsa_queue_t*, std::unique_ptr<Queue>>;

/// A GPU may look at a packet at any time. This does so at each chance that it gets.
void look_at_packets(Queue& queue) {
  const std::uint64_t end = std::min(queue.write_index, queue.read_index + queue.slots.size());
  for (std::uint64_t index = queue.read_index; index < end; ++index) {
    Slot& slot = queue.slot(index);
    if (slot.type() == HSA_PACKET_TYPE_INVALID)
      continue;
    const auto [first, is_new] = queue.seen.try_emplace(index, slot);
    if (is_new && first->second.completion_signal.handle != 0)
      promise_signal("a packet", first->second.completion_signal);
    if (std::memcmp(&first->second, &slot, sizeof slot) != 0)
      broken_rule("a packet", "it changed after its header had made it valid");
  }
}

Queue& require_queue(const char* call, const hsa_queue_t* handle) {
  const std::unique_ptr<Queue>* queue = find_in(the<Queues>(), handle);
  if (!queue)
    broken_rule(call, "there is no such queue");
  look_at_packets(**queue);
  return **queue;
}

/// False if the queue is closed first.
bool pass_barrier(Lock& lock, Queue& queue, const Slot& packet) {
  hsa_barrier_and_packet_t barrier{};
  std::memcpy(&barrier, &packet, sizeof barrier);
  the<Library>().changed.wait(lock, [&] {
    return queue.is_closing || std::ranges::all_of(barrier.dep_signal, [](hsa_signal_t signal) {
             return signal.handle == 0 || observe_signal("a barrier", signal) == 0;
           });
  });
  return !queue.is_closing;
}

/// False if the queue has stopped for good.
bool process_packet(Lock& lock, Queue& queue) {
  const std::uint64_t index = queue.read_index++;
  Slot packet = queue.seen.at(index);
  queue.slot(index).shared_header().store(HSA_PACKET_TYPE_INVALID, std::memory_order_release);

  KernelOutcome outcome;
  if (packet.type() == HSA_PACKET_TYPE_KERNEL_DISPATCH)
    outcome = dispatch(lock, *queue.gpu, queue.shared, packet);
  else if (packet.type() != HSA_PACKET_TYPE_BARRIER_AND)
    outcome.queue_error = HSA_STATUS_ERROR_INVALID_PACKET_FORMAT;
  else if (!pass_barrier(lock, queue, packet))
    return false;

  if (outcome.fault_reasons != 0) {
    queue.gpu->has_faulted = true;
    report_memory_fault(lock, queue.gpu->handle, outcome.fault_address, outcome.fault_reasons);
  } else if (outcome.queue_error != 0) {
    if (!queue.callback)
      broken_rule("a queue", format("no callback took its error %#x", outcome.queue_error));
    lock.unlock();
    queue.callback(static_cast<hsa_status_t>(outcome.queue_error), &queue.shared, queue.data);
    lock.lock();
  }
  if (outcome.queue_error != 0 || queue.gpu->has_faulted)
    return false;
  queue.seen.erase(index);
  if (packet.completion_signal.handle != 0)
    count_down(packet.completion_signal);
  return true;
}

void process_packets(Queue& queue) {
  Lock lock(the<Library>().mutex);
  do {
    the<Library>().changed.wait(lock, [&] {
      look_at_packets(queue);
      return queue.is_closing || (queue.read_index < queue.rung && !queue.gpu->has_faulted &&
                                  queue.seen.contains(queue.read_index));
    });
  } while (!queue.is_closing && process_packet(lock, queue));
}

void close(Lock& lock, const hsa_queue_t* handle) {
  const std::unique_ptr<Queue> queue = std::move(the<Queues>().extract(handle).mapped());
  queue->is_closing = true;
  the<Library>().changed.notify_all();
  lock.unlock();
  queue->processor.join();
  lock.lock();
  for (const auto& [index, packet] : queue->seen)
    if (packet.completion_signal.handle != 0)
      withdraw_promise(packet.completion_signal);
}

} // namespace

bool ring_doorbell(hsa_signal_t signal, std::uint64_t index) {
  for (const auto& [handle, queue] : the<Queues>()) {
    if (handle->doorbell_signal.handle != signal.handle)
      continue;
    if (index >= queue->write_index)
      broken_rule(kDoorbell, "the write index has not passed its packet");
    if (index >= queue->read_index + queue->slots.size())
      broken_rule(kDoorbell, "the queue is full, so its packet lies on an earlier one");
    look_at_packets(*queue);
    if (index >= queue->read_index && !queue->seen.contains(index))
      broken_rule(kDoorbell, "its packet has no valid header yet");
    queue->rung = std::max(queue->rung, index + 1);
    return true;
  }
  return false;
}

long drop_queues(Lock& lock) {
  const std::size_t count = the<Queues>().size();
  while (!the<Queues>().empty())
    close(lock, the<Queues>().begin()->first);
  return static_cast<long>(count);
}

} // namespace offcheck::stand_in

using namespace offcheck::stand_in;

hsa_status_t hsa_queue_create(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                              void (*callback)(hsa_status_t, hsa_queue_t*, void*), void* data,
                              uint32_t, uint32_t, hsa_queue_t** made) {
  return call(__func__, [&](Lock&) {
    Agent* gpu = find_agent(agent);
    if (!made || !std::has_single_bit(size) || type > HSA_QUEUE_TYPE_SINGLE)
      return HSA_STATUS_ERROR_INVALID_ARGUMENT;
    if (!gpu)
      return HSA_STATUS_ERROR_INVALID_AGENT;
    if (!gpu->is_gpu())
      return HSA_STATUS_ERROR_INVALID_QUEUE_CREATION;
    const auto count = std::ranges::count_if(
        the<Queues>(), [&](const auto& entry) { return entry.second->gpu == gpu; });
    if (size > gpu->most_queue_size || count >= gpu->most_queues)
      return HSA_STATUS_ERROR_OUT_OF_RESOURCES;

    auto queue = std::make_unique<Queue>();
    queue->gpu = gpu;
    queue->callback = callback;
    queue->data = data;
    queue->slots.resize(std::max(size, gpu->least_queue_size()));
    for (Slot& slot : queue->slots)
      slot.header = HSA_PACKET_TYPE_INVALID;
    hsa_queue_t& shared = queue->shared;
    shared.type = type;
    shared.features = HSA_QUEUE_FEATURE_KERNEL_DISPATCH;
    shared.base_address = queue->slots.data();
    shared.doorbell_signal = {new_handle()};
    shared.size = static_cast<std::uint32_t>(queue->slots.size());
    shared.id = new_handle();
    queue->processor = std::thread(process_packets, std::ref(*queue));
    *made = &shared;
    the<Queues>().emplace(&shared, std::move(queue));
    return HSA_STATUS_SUCCESS;
  });
}

hsa_status_t hsa_queue_destroy(hsa_queue_t* handle) {
  return call(__func__, [&](Lock& lock) {
    refuse_during_exit("hsa_queue_destroy");
    const std::unique_ptr<Queue>* queue = find_in(the<Queues>(), handle);
    if (!queue)
      return handle ? HSA_STATUS_ERROR_INVALID_QUEUE : HSA_STATUS_ERROR_INVALID_ARGUMENT;
    if ((*queue)->gpu->has_faulted)
      broken_rule("hsa_queue_destroy", "after a memory fault it may never return");
    close(lock, handle);
    return HSA_STATUS_SUCCESS;
  });
}

uint64_t hsa_queue_add_write_index_relaxed(const hsa_queue_t* handle, uint64_t count) {
  const Lock lock = enter(__func__);
  Queue& queue = require_queue(__func__, handle);
  return std::exchange(queue.write_index, queue.write_index + count);
}

uint64_t hsa_queue_load_read_index_scacquire(const hsa_queue_t* handle) {
  const Lock lock = enter(__func__);
  return require_queue(__func__, handle).read_index;
}
