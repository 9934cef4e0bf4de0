// Each call on a device borrows a stream to itself, so calls from several host threads overlap on
// the GPU, and none waits for the work of another.
#pragma once

#include "devices/cuda/context.h"

namespace offcheck::cuda {

class StreamPool {
public:
  explicit StreamPool(Context& context) : context_(context) {}
  ~StreamPool() { trim(); }

  /// Destroys the streams that are not in use.
  void trim() noexcept;

private:
  friend class Stream;

  /// All but the first are made when they are first needed.
  struct Parts {
    CUstream stream = nullptr;
    CUevent event = nullptr;
    void* buffer = nullptr;
  };

  Context& context_;
  std::mutex mutex_;
  std::vector<Parts> idle_;
  std::atomic<int> borrowed_{0};
};

/// While it lives, its context is current. No work is left on it when it goes back to the pool, so
/// memory can be freed or used again after any call, also one that failed.
class Stream {
public:
  static constexpr std::size_t kBufferSize = 256 << 10;

  explicit Stream(StreamPool& pool);
  ~Stream();
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  Context& context() const { return pool_.context_; }
  /// For a call that puts work on it.
  CUstream use() {
    has_work_ = true;
    return parts_.stream;
  }
  /// Until that work is done.
  Status wait();
  /// Page-locked host memory of kBufferSize bytes.
  std::byte* buffer();

private:
  Status wait_asleep();

  StreamPool& pool_;
  Context::Scope scope_;
  StreamPool::Parts parts_;
  bool has_work_ = false;
};

} // namespace offcheck::cuda
