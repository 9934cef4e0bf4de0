// device-rtl's allocator, as the checks see it.
#pragma once

#include "retarget/program.h"

namespace offcheck::retarget {

class Heap {
public:
  explicit Heap(Program& program);

  /// False if the optimiser has changed how it is called, so that its blocks cannot be told.
  bool is_followed() const { return !own_.empty(); }
  /// Its own functions work between the blocks, and so go unchecked.
  bool owns(const llvm::Function& function) const { return own_.contains(&function); }

  /// If the call allocates or frees, has the runtime told.
  void report(llvm::CallBase& call) const;

private:
  Program& program_;
  std::set<const llvm::Function*> own_;
  /// In the sequential part of a converted kernel, all threads go through one allocation, and the
  /// optimiser has left its stores to thread 0, with barriers.
  std::set<const llvm::Function*> collective_;
};

} // namespace offcheck::retarget
