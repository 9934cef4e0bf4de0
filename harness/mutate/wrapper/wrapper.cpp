#include "mutate/wrapper/wrapper.h"

#include "mutate/protocol.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <mutex>
#include <set>
#include <string>
#include <unistd.h>

extern "C" int omp_get_default_device();
extern "C" int omp_get_num_devices();

namespace offcheck::mutant {
namespace {

void enter_in_census(const char* file, const char* group, const char* name) {
  static constinit std::mutex mutex;
  // Never destroyed, as programs offload while they exit.
  static auto* const entered = new std::set<std::pair<const char*, const char*>>;
  const std::lock_guard lock(mutex);
  if (!entered->emplace(group, name).second)
    return;
  const std::string record =
      std::string(group) + '.' + name + '\0' + program_invocation_name + '\0';
  const int descriptor = open(file, O_WRONLY | O_APPEND | O_CLOEXEC);
  if (write(descriptor, record.data(), record.size()) != static_cast<ssize_t>(record.size())) {
    std::perror(file);
    std::abort();
  }
  close(descriptor);
}

} // namespace

bool strikes(const char* group, const char* name) {
  static const char* const census = std::getenv(kCensusVariable);
  static const char* const chosen = std::getenv(kFaultVariable);
  if (census)
    enter_in_census(census, group, name);
  if (!chosen)
    return false;
  const std::string_view fault = chosen;
  const std::size_t dot = fault.find('.');
  return fault.substr(0, dot) == group && fault.substr(dot + 1) == name;
}

void* find_next(const char* symbol) {
  void* function = dlsym(RTLD_NEXT, symbol);
  if (!function) {
    std::fprintf(stderr, "offcheck mutate: the program is linked to nothing that has %s\n", symbol);
    std::abort();
  }
  return function;
}

int default_device() {
  return OFFCHECK_NEXT(omp_get_default_device)();
}

bool is_host(std::int64_t device) {
  return device < 0 || device >= OFFCHECK_NEXT(omp_get_num_devices)();
}

int device_for(const char* group, int device) {
  return !is_host(device) && device != default_device() && strikes(group, "device-ignored")
             ? default_device()
             : device;
}

} // namespace offcheck::mutant
