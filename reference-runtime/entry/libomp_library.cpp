#include "entry/host_library.h"

namespace offcheck {

abi::OffloadPolicy offload_policy() {
  return abi::__kmpc_get_target_offload();
}

// Each library that clang or flang links registers itself.
bool look_for_libraries(Runtime&) {
  return false;
}

} // namespace offcheck
