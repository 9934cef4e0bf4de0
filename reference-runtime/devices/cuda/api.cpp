#include "devices/cuda/api.h"

#include "devices/vendor_library.h"

namespace offcheck::cuda {

Api::Api(const char* library) {
  const VendorLibrary driver("the NVIDIA driver", {library});
  is_stand_in_ = driver.is_stand_in();
#define OFFCHECK_FIND_CALL(member, name, suffix) driver.require(member.function, #name #suffix);
  OFFCHECK_CUDA_CALLS(OFFCHECK_FIND_CALL)
#undef OFFCHECK_FIND_CALL
}

std::string Api::describe(Status status) const {
  const char *name = nullptr, *text = nullptr;
  if (!error_name(status.code, &name).ok() || !error_text(status.code, &text).ok())
    return format("%s failed: CUDA error %d", status.call, status.code);
  return format("%s failed: %s (%s)", status.call, name, text);
}

void Api::check(Status status) const {
  if (status.code == CUDA_ERROR_DEINITIALIZED)
    throw DriverGone(describe(status) + "; a GPU cannot be used this late in the program's exit");
  if (!status.ok())
    throw Error(describe(status));
}

} // namespace offcheck::cuda
