// What the library preloaded into test programs writes, and witness.cpp reads. It is a file that
// every process of the program maps, so the counts outlast abort, fork and exec.
#pragma once

#include <linux/limits.h>
#include <stdint.h>

#define OFFCHECK_LEDGER_VARIABLE "OFFCHECK_WITNESS_FILE"

enum { kLedgerRuntimes = 8 };

struct Ledger {
  uint64_t launches;
  uint64_t fallbacks;
  uint64_t stand_ins;     // Processes whose GPU was a stand-in driver or a virtual one.
  uint64_t processes;     // That have opened the ledger.
  uint64_t runtime_count; // The slots that have been taken; it can exceed their number.
  char runtimes[kLedgerRuntimes][PATH_MAX];
};

// libomptarget's OpenMP launchers, each with its number of parameters. All are integers or
// pointers, and a result of 0 means that the kernel ran on a device.
#define OFFCHECK_LAUNCHERS(X)                                                                      \
  X(__tgt_target_kernel, 6)                                                                        \
  X(__tgt_target_kernel_nowait, 10)                                                                \
  X(__tgt_target, 7)                                                                               \
  X(__tgt_target_nowait, 11)                                                                       \
  X(__tgt_target_mapper, 10)                                                                       \
  X(__tgt_target_nowait_mapper, 14)                                                                \
  X(__tgt_target_teams, 9)                                                                         \
  X(__tgt_target_teams_nowait, 13)                                                                 \
  X(__tgt_target_teams_mapper, 12)                                                                 \
  X(__tgt_target_teams_nowait_mapper, 16)
