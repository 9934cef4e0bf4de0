// Launches one kernel of a loaded code object.
#pragma once

#include "devices/hsa/executable.h"
#include "devices/hsa/kernel_arguments.h"
#include "devices/hsa/queue.h"
#include "devices/image_services.h"

namespace offcheck::hsa {

/// What a device lends its images and their kernels.
struct Hardware {
  const Settings& settings;
  Platform& platform;
  const Gpu& gpu;
  QueuePool& queues;
};

class HsaKernel final : public Kernel {
public:
  /// Throws Error if the GPU cannot give it the stack that it needs.
  HsaKernel(const Hardware& hardware, ImageServices& services, const KernelMetadata& metadata,
            const KernelCode& code, const std::optional<abi::KernelEnvironment>& environment);

  const GpuKernelTraits* gpu_traits() const override { return &traits_; }
  void run(const Launch& launch) const override;

private:
  hsa_kernel_dispatch_packet_t make_packet(const GridRequest& grid) const;

  Hardware hardware_;
  ImageServices& services_;
  std::string name_;
  KernelCode code_;
  ArgumentLayout arguments_;
  std::uint32_t max_threads_; ///< The most that its code is compiled for.
  GpuKernelTraits traits_;
  std::uint32_t stack_size_;
};

} // namespace offcheck::hsa
