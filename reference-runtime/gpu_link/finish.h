#pragma once

#include <string>

namespace offcheck::gpu_link {

struct Finishing {
  std::string math_library;
  std::string processor;
  bool optimise = true;
};

/// Rewrites a program's linked and optimised bitcode into what the GPU's tools can take. Returns
/// whether math functions were added. Throws runtime_error.
bool finish_bitcode(const std::string& path, const Finishing& how);

} // namespace offcheck::gpu_link
