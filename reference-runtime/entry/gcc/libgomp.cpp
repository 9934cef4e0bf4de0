#include "entry/gcc/libgomp.h"

#include "diagnostics/error.h"
#include "entry/host_library.h"

#include <cctype>
#include <cstdlib>
#include <dlfcn.h>

namespace offcheck {
namespace {

constinit gomp::Originals found_originals{};

template <typename Function>
void find(Function*& function, const char* name) {
  function = reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
  if (!function)
    terminate_program("", format("the system's libgomp has no %s", name));
}

// Later, this could wait for the loader's lock while a library's constructor waits for us.
[[gnu::constructor]] void find_originals() {
  find(found_originals.target, "GOMP_target_ext");
  find(found_originals.update, "GOMP_target_update_ext");
  find(found_originals.enter_exit_data, "GOMP_target_enter_exit_data");
  find(found_originals.task, "GOMP_task");
  find(found_originals.taskloop, "GOMP_taskloop");
  find(found_originals.taskloop_ull, "GOMP_taskloop_ull");
  find(found_originals.pause_all, "omp_pause_resource_all");
}

// libgomp has no call that tells. It has already complained of a value that it does not know.
abi::OffloadPolicy read_policy() {
  const char* value = std::getenv("OMP_TARGET_OFFLOAD");
  std::string word;
  for (const unsigned char letter : std::string_view(value ? value : ""))
    if (!std::isspace(letter))
      word += static_cast<char>(std::tolower(letter));
  if (word == "disabled")
    return abi::OffloadPolicy::Disabled;
  return word == "mandatory" ? abi::OffloadPolicy::Mandatory : abi::OffloadPolicy::Default;
}

} // namespace

const gomp::Originals& gomp::originals() {
  return found_originals;
}

abi::OffloadPolicy offload_policy() {
  static const abi::OffloadPolicy policy = read_policy();
  return policy;
}

} // namespace offcheck
