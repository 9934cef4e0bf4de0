// A lock for the whole device, in one word that is zero when it is free.
//
// In lockstep, a lane that gets the lock cannot go on until the lanes beside it have stopped
// waiting. So at most one lane of a warp may be in acquire() at a time; each caller says how.
#pragma once

#include "gpu/atomic.h"

namespace offcheck::device::spin_lock {

inline bool try_acquire(uint32_t* word, uint32_t owner = 1) {
  uint32_t expected = 0;
  if (!atomic::replace<Scope::Device>(word, expected, owner))
    return false;
  fence<Scope::Device>();
  return true;
}

inline void acquire(uint32_t* word, uint32_t owner = 1) {
  while (!try_acquire(word, owner))
    while (atomic::load<Scope::Device>(word) != 0) {
    }
}

inline void release(uint32_t* word) {
  fence<Scope::Device>();
  atomic::store<Scope::Device>(word, 0U);
}

} // namespace offcheck::device::spin_lock
