// The numbers by which clang names a loop's schedule.
#pragma once

#include <stdint.h>

namespace offcheck::device {

enum ScheduleKind : int32_t {
  kStaticChunked = 33,
  kStatic = 34,
  kDynamic = 35,
  kGuided = 36,
  kRuntime = 37,
  kAuto = 38,
  /// Added to the first six for a loop with `ordered`.
  kOrderedOffset = 32,
  kDistributeChunked = 91,
  kDistribute = 92,
};

/// Without the bits for `monotonic` and `nonmonotonic`. Every schedule here is monotonic.
inline int32_t plain_kind(int32_t kind) {
  return kind & 0xff;
}

} // namespace offcheck::device
