#include "diagnostics/trace.h"

#include "diagnostics/error.h"

namespace offcheck {

void trace(int device, std::string_view text) {
  report("info", format("device %d", device), text);
}

} // namespace offcheck
