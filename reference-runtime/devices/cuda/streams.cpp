#include "devices/cuda/streams.h"

#include <utility>

namespace offcheck::cuda {

void StreamPool::trim() noexcept {
  std::unique_lock lock(mutex_);
  const std::vector<Parts> leaving = std::exchange(idle_, {});
  lock.unlock();
  context_.clean_up([&] {
    const Api& api = context_.api();
    for (const Parts& parts : leaving) {
      api.destroy_stream(parts.stream);
      if (parts.event)
        api.destroy_event(parts.event);
      if (parts.buffer)
        api.free_host(parts.buffer);
    }
  });
}

Stream::Stream(StreamPool& pool) : pool_(pool), scope_(pool.context_) {
  if (std::lock_guard lock(pool.mutex_); !pool.idle_.empty()) {
    parts_ = pool.idle_.back();
    pool.idle_.pop_back();
  }
  // A blocking stream would wait for whatever the program puts on the default stream.
  if (!parts_.stream)
    context().check(context().api().create_stream(&parts_.stream, CU_STREAM_NON_BLOCKING));
  pool.borrowed_.fetch_add(1, std::memory_order_relaxed);
}

Stream::~Stream() {
  if (has_work_)
    context().api().wait_for_stream(parts_.stream);
  pool_.borrowed_.fetch_sub(1, std::memory_order_relaxed);
  std::lock_guard lock(pool_.mutex_);
  pool_.idle_.push_back(parts_);
}

// The driver's own wait spins, which is fastest. But several threads wait at once for `nowait`
// regions, which are there so that the host's cores can do something else.
Status Stream::wait() {
  const Status status = pool_.borrowed_.load(std::memory_order_relaxed) == 1
                            ? context().api().wait_for_stream(parts_.stream)
                            : wait_asleep();
  has_work_ = !status.ok();
  return status;
}

Status Stream::wait_asleep() {
  // Enough for a small copy or an empty kernel, which would take less time than waking up does.
  constexpr int kPolls = 100;
  const Api& api = context().api();
  for (int poll = 0; poll < kPolls; ++poll)
    if (const Status status = api.query_stream(parts_.stream); status.code != CUDA_ERROR_NOT_READY)
      return status;
  if (!parts_.event)
    if (const Status status =
            api.create_event(&parts_.event, CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING);
        !status.ok())
      return status;
  const Status status = api.record_event(parts_.event, parts_.stream);
  return status.ok() ? api.wait_for_event(parts_.event) : status;
}

std::byte* Stream::buffer() {
  if (!parts_.buffer)
    context().check(context().api().allocate_host(&parts_.buffer, kBufferSize, 0));
  return static_cast<std::byte*>(parts_.buffer);
}

} // namespace offcheck::cuda
