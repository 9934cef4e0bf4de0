#pragma once

#include "gpus/slots.h"
#include "steps/attempt.h"

namespace offcheck {

// Leaves in the run's shared folder what its steps need to try a GPU.
void prepare_gpu_trials(const fs::path& shared);

// One program's use of the GPUs, from waiting for a slot to finding out what it left of them.
// On a device that is no vendor's GPU, it does nothing.
class GpuTurn {
public:
  explicit GpuTurn(const Attempt& attempt);

  // Waits for a slot, and makes that GPU the first that the program sees. The others stay visible.
  // False if no GPU is left for it; the attempt has then been given up.
  bool begin(Environment& environment, const Environment& own_settings);

  // The driver's numbers of the GPUs that it was given.
  const std::vector<int>& gpus() const { return lease_.gpus; }

  // Frees the slot. If the program failed, this finds out whether the GPU is to blame, and then has
  // the attempt start over. Returns what the step's detail should add.
  std::string end(const Status& status, bool as_required);

private:
  enum class Health { Sound, Recovered, FoundBroken, RetiredAlready };

  Health examine(int gpu) const;
  std::string trouble_with(int gpu) const;

  const Attempt& attempt_;
  const Configuration& configuration_;
  std::optional<GpuSlots> slots_;
  GpuSlots::Lease lease_;
};

} // namespace offcheck
