// One GPU and its primary context, which it shares with any CUDA code in the program.
#pragma once

#include "devices/cuda/api.h"
#include "devices/cuda/cubin.h"
#include "diagnostics/settings.h"

#include <absl/functional/function_ref.h>
#include <atomic>
#include <mutex>

namespace offcheck::cuda {

struct Properties {
  std::string name;
  std::string uuid; ///< As nvidia-smi writes it.
  CudaArchitecture architecture;
  std::size_t memory;
  std::uint32_t warp_size;
  std::uint32_t multiprocessors;
  std::uint32_t resident_threads; ///< On all multiprocessors together.
  std::uint32_t shared_memory;    ///< For a block whose kernel opts in.
  std::uint32_t block_depth;      ///< Threads along z.
};

class Context {
public:
  /// Makes the context current, and afterwards gives the thread back the one that it had.
  class Scope {
  public:
    explicit Scope(Context& context);
    ~Scope();
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;

  private:
    const Api& api_;
  };

  /// The driver must have been initialised. Nothing is made on the GPU yet.
  Context(const Api& api, int ordinal);
  ~Context();

  const Api& api() const { return api_; }
  CUdevice device() const { return device_; }
  const Properties& properties() const { return properties_; }
  int attribute(CUdevice_attribute attribute) const;

  /// Makes the context if this is its first use.
  CUcontext handle();
  bool is_started() const { return handle_.load(std::memory_order_acquire) != nullptr; }
  /// False once a kernel has faulted, and in the child of a fork.
  bool is_usable() const;

  /// Throws Error unless the call succeeded.
  void check(Status status) {
    if (!status.ok())
      fail_with(status, false);
  }
  /// For a launch and the wait after it. Throws DeviceFault if a kernel went wrong; the driver does
  /// not say which, of those that run at once.
  void check_kernel(Status status) {
    if (!status.ok())
      fail_with(status, true);
  }
  /// For destructors: runs `work` in a Scope, unless the context has not been made or has failed.
  void clean_up(absl::FunctionRef<void()> work) noexcept;

  /// Raises the size of each thread's stack to what the kernel may need. It must be current.
  void reserve_stack(const CubinKernel& kernel, const Settings& settings);
  /// Lets copies from `peer` go straight from GPU to GPU, where they can. It must be current.
  void connect_to(Context& peer);

private:
  [[noreturn]] void fail_with(Status status, bool ran_kernel);

  const Api& api_;
  CUdevice device_ = 0;
  Properties properties_;
  std::atomic<CUcontext> handle_{nullptr};
  std::atomic<bool> has_faulted_{false};

  std::mutex start_mutex_, stack_mutex_, peers_mutex_;
  std::vector<const Context*> peers_;
};

} // namespace offcheck::cuda
