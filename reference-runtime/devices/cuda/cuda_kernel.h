// A kernel of a cubin, launched within its own limits.
#pragma once

#include "devices/cuda/streams.h"
#include "devices/image_services.h"

namespace offcheck::cuda {

/// What a kernel needs of the image that it is in. All of it outlives the kernel.
struct KernelHome {
  const Settings& settings;
  Context& context;
  StreamPool& streams;
  ImageServices& services;
  CUmodule module;
};

/// A kernel with no environment is Bare.
std::unique_ptr<Kernel> make_kernel(const KernelHome& home, std::string name,
                                    const CubinKernel& layout,
                                    const std::optional<abi::KernelEnvironment>& environment);

} // namespace offcheck::cuda
