// How the host device runs a league for flang, whose kernels leave that to the launch as they
// would on a GPU. The runtime names a team to device-rtl, then calls the kernel, once per team.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace offcheck::abi {

/// All zero outside such a kernel.
struct HostTeam {
  int32_t number;
  int32_t count;
  int32_t thread_limit; ///< 0 if there is none.
};
static_assert(sizeof(HostTeam) == 12);
static_assert(offsetof(HostTeam, count) == 4 && offsetof(HostTeam, thread_limit) == 8);

/// Makes the calling thread a member of a team.
using JoinTeam = void(const HostTeam*);
inline constexpr char kJoinTeamSymbol[] = "__offcheck_join_team";

} // namespace offcheck::abi
