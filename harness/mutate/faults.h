#pragma once

#include <string>
#include <vector>

namespace offcheck {

// A mistake that a runtime might make, and that the wrapper can make for it.
struct Fault {
  std::string name; // "GROUP.NAME", where the group is a construct or a routine.
  std::string description;
  // On the host device it changes nothing that a program could see.
  bool needs_gpu = false;
};

// Sorted by name.
std::vector<Fault> all_faults();

// `count` of them, the same for the same seed on every machine, and still in order.
std::vector<Fault> sample_of(std::vector<Fault> faults, size_t count, unsigned seed);

} // namespace offcheck
