#include "devices/hsa/api.h"

#include "devices/vendor_library.h"
#include "diagnostics/error.h"

#include <atomic>
#include <cstdlib>

namespace offcheck::hsa {
namespace {

constinit std::atomic<bool> exiting{false};

Api open_api() {
  const char* root = std::getenv("ROCM_PATH");
  const std::string installed =
      std::string(root && *root ? root : "/opt/rocm") + "/lib/libhsa-runtime64.so.1";
  const VendorLibrary library("ROCm's HSA runtime", {"libhsa-runtime64.so.1", installed.c_str()});
  Api table;
#define OFFCHECK_HSA_REQUIRE(function) library.require(table.function.address, #function);
  OFFCHECK_HSA_FUNCTIONS(OFFCHECK_HSA_REQUIRE)
#undef OFFCHECK_HSA_REQUIRE
  table.is_stand_in = library.is_stand_in();
  // Registered after the library's static destructors, it runs just before them.
  std::atexit([] { exiting = true; });
  return table;
}

/// Some releases explain nothing until hsa_init has succeeded. These are what it can return.
std::string name_without_runtime(hsa_status_t status) {
  switch (status) {
  case HSA_STATUS_ERROR:
    return "HSA_STATUS_ERROR";
  case HSA_STATUS_ERROR_OUT_OF_RESOURCES:
    return "HSA_STATUS_ERROR_OUT_OF_RESOURCES";
  case HSA_STATUS_ERROR_REFCOUNT_OVERFLOW:
    return "HSA_STATUS_ERROR_REFCOUNT_OVERFLOW";
  default:
    return format("HSA status %#x", static_cast<unsigned>(status));
  }
}

} // namespace

const Api& api() {
  static const Api table = open_api();
  return table;
}

bool library_is_exiting() {
  return exiting;
}

std::string describe_status(hsa_status_t status) {
  const char* found = nullptr;
  if (api().hsa_status_string(status, &found) != HSA_STATUS_SUCCESS || !found)
    return name_without_runtime(status);
  // ROCm starts its text with the name.
  std::string text = found;
  if (text.ends_with('.'))
    text.pop_back();
  return text;
}

void fail_call(const char* function, hsa_status_t status) {
  fail("%s failed with %s", function, describe_status(status).c_str());
}

} // namespace offcheck::hsa
