// How `offcheck mutate` and its wrapper library talk.
#pragma once

namespace offcheck::mutant {

/// Names the one fault to put in, as "GROUP.NAME".
inline constexpr char kFaultVariable[] = "OFFCHECK_MUTANT_FAULT";

/// Names a file. A program appends each fault that would have changed one of its calls, then its
/// own argv[0], each ended by a null byte.
inline constexpr char kCensusVariable[] = "OFFCHECK_MUTANT_CENSUS";

} // namespace offcheck::mutant
