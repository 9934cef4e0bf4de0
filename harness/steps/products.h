#pragma once

#include "steps/attempt.h"

namespace offcheck {

// What an attempt's builds have made so far, and from what.
class Products {
public:
  explicit Products(const Attempt& attempt);

  // What %run runs: the default program, or else the latest one. Empty if there is none.
  const fs::path& program() const { return program_; }

  // In the program, or in a library that was built beside it.
  bool has_target_region() const;

private:
  fs::path program_;
  Words libraries_;
  Words sources_;
  Words headers_;
};

} // namespace offcheck
