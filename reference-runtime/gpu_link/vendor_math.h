#pragma once

#include <string>

namespace llvm {
class Module;
}

namespace offcheck::gpu_link {

/// Gives the program private copies of what it needs from NVIDIA's libdevice or AMD's ocml, by name
/// or for intrinsics that the GPU has no instruction for. False if it needs nothing.
/// `processor` is such as "gfx90a". Throws runtime_error.
bool add_vendor_math(llvm::Module& program, const std::string& library,
                     const std::string& processor);

} // namespace offcheck::gpu_link
