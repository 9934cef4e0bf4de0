// A GPU's queues of AQL packets.
#pragma once

#include "devices/foreign_runtime.h"
#include "devices/hsa/platform.h"

#include <atomic>

namespace offcheck::hsa {

/// Any number of threads may use it at once, and so may a program that has its handle.
class Queue final : public ForeignQueue {
public:
  /// Null if the GPU has no room for another and `may_lack_room`. Otherwise failure throws Error.
  static std::unique_ptr<Queue> create(Platform& platform, const Gpu& gpu, bool may_lack_room);
  ~Queue() override;

  void* handle() const override { return queue_; }
  void wait() override;

  /// Fills in the header and the signal, and returns when the kernel has ended. Throws DeviceFault.
  void run(hsa_kernel_dispatch_packet_t packet);

  /// Whether a thread has found it stopped by an error, which is for good.
  bool has_failed() const { return has_failed_; }

private:
  Queue(Platform& platform, hsa_agent_t agent) : platform_(platform), agent_(agent) {}
  template <typename Packet>
  void complete(Packet packet, unsigned header);
  void submit(const void* packet);
  void check_errors();

  Platform& platform_;
  hsa_agent_t agent_;
  hsa_queue_t* queue_ = nullptr;
  std::mutex submitting_;
  std::atomic<bool> has_failed_{false};
};

/// Gives each running kernel a queue of its own while it can. Kernels then overlap, and a trap
/// stops only the one that it was in.
class QueuePool {
public:
  /// A GPU serves only so many at once, for all processes, and takes turns among more.
  static constexpr std::uint32_t kMostQueues = 8;

  QueuePool(Platform& platform, const Gpu& gpu)
      : platform_(platform), gpu_(gpu), most_(std::min(kMostQueues, gpu.max_queues)) {}

  /// It counts as busy for as long as the result lives.
  std::shared_ptr<Queue> take();

private:
  Platform& platform_;
  const Gpu& gpu_;
  std::mutex mutex_;
  std::uint32_t most_;
  /// Those that have failed stay: their waves are halted, not gone.
  std::vector<std::shared_ptr<Queue>> queues_;
};

} // namespace offcheck::hsa
