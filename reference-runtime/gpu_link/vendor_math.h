#pragma once

#include <string>

namespace offcheck::gpu_link {

struct MathRequest {
  std::string program;   ///< Linked and optimised bitcode, which is rewritten in place.
  std::string library;   ///< NVIDIA's libdevice or AMD's ocml.
  std::string processor; ///< Such as "gfx90a".
};

/// Gives the program private copies of the library's functions that it needs, by name or for
/// intrinsics that the GPU has no instruction for. False if it needs none. Throws runtime_error.
bool add_vendor_math(const MathRequest& request);

} // namespace offcheck::gpu_link
