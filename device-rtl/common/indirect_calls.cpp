// Function pointers that cross between the host and the device.
#include "abi/bit_cast.h"
#include "common/environment.h"
#include "common/export.h"

using namespace offcheck::abi;

extern "C" {
OFFCHECK_DEVICE_SYMBOL DeviceEnvironment __offcheck_device_environment;
}

namespace {

void* translate(uint64_t table, void* function) {
  return bit_cast<void*>(translate_address(bit_cast<const AddressPair*>(table),
                                           __offcheck_device_environment.indirect_count,
                                           bit_cast<uint64_t>(function)));
}

} // namespace

/// The device's version of a `declare target indirect` function. Any other pointer comes back as
/// is.
OFFCHECK_DEVICE_FUNCTION void* __llvm_omp_indirect_call_lookup(void* host_function) {
  return translate(__offcheck_device_environment.host_to_device, host_function);
}

/// The reverse.
OFFCHECK_DEVICE_FUNCTION void* __offcheck_host_function_lookup(void* device_function) {
  return translate(__offcheck_device_environment.device_to_host, device_function);
}
