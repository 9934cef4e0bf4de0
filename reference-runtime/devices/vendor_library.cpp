#include "devices/vendor_library.h"

#include "diagnostics/error.h"

#include <dlfcn.h>

namespace offcheck {

VendorLibrary::VendorLibrary(std::string what, std::initializer_list<const char*> names)
    : what_(std::move(what)) {
  std::string reason;
  for (const char* name : names) {
    handle_ = dlopen(name, RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (handle_)
      return;
    if (const char* problem = dlerror(); reason.empty())
      reason = problem;
  }
  fail("%s is missing: %s", what_.c_str(), reason.c_str());
}

void* VendorLibrary::find(const char* symbol) const {
  return dlsym(handle_, symbol);
}

void* VendorLibrary::require_symbol(const char* symbol) const {
  void* found = find(symbol);
  if (!found)
    fail("%s is too old: it has no %s", what_.c_str(), symbol);
  return found;
}

} // namespace offcheck
