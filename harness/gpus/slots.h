#pragma once

#include "base/files.h"

#include <vector>

namespace offcheck {

// How the steps of a run, which are processes of their own, share one vendor's GPUs. A GPU has a
// file for each program that it may run at once, and a slot is a lock on one, so it is freed
// however its holder ends. GPUs go by the driver's numbers.
//
// Locks are taken in one order: the queue, a GPU's closure, its slots. Whoever closes a GPU holds
// no slot, and only the head of the queue takes any.
class GpuSlots {
public:
  struct Lease {
    std::vector<int> gpus; // Empty if too few are still in use.
    std::vector<Descriptor> locks;
  };

  GpuSlots(fs::path folder, std::vector<int> gpus, int per_gpu);

  // Waits for a slot on one of the least busy GPUs. `seed` chooses among them.
  Lease take_one(size_t seed) const;

  // Waits for a slot on every GPU that is in use, of which there must be `least`.
  Lease take_all(size_t least) const;

  // Waits until nothing runs on the GPU, and keeps it so while the result lives.
  Descriptor close(int gpu) const;
  bool is_closed(int gpu) const;

  void retire(int gpu) const;
  std::vector<int> in_use() const;

  // True for the first caller since the GPU was last known to work.
  bool is_first_to_hang(int gpu) const;
  void note_that_it_works(int gpu) const;

private:
  fs::path file(int gpu, const std::string& what) const;
  Descriptor try_slot(int gpu, int slot) const;

  fs::path folder_;
  std::vector<int> gpus_;
  int per_gpu_;
};

} // namespace offcheck
