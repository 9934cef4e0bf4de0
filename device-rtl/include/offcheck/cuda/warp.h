// Votes and shuffles, and the bit counts that go with their masks.
#pragma once

#include <offcheck/cuda/hardware.h>

namespace __offcheck {

template <typename Value>
__OFFCHECK_INLINE Value shuffle(Shuffle kind, LaneMask lanes, Value value, int operand, int width) {
  static_assert(__is_trivially_copyable(Value), "a shuffle copies the bytes of its value");
  int words[(sizeof(Value) + sizeof(int) - 1) / sizeof(int)] = {};
  __builtin_memcpy(words, &value, sizeof value);
  for (int& word : words)
    word = shuffle_word(kind, lanes, word, operand, width);
  __builtin_memcpy(&value, words, sizeof value);
  return value;
}

} // namespace __offcheck

// `width`, a power of two, splits the warp into groups. A lane that would read past the end of its
// group keeps its own value, and so does one that would shift up from before its start.
#define __OFFCHECK_SHUFFLE(name, kind)                                                             \
  template <typename Value>                                                                        \
  __OFFCHECK_INLINE Value name(__offcheck::LaneMask lanes, Value value, int operand,               \
                               int width = warpSize) {                                             \
    return __offcheck::shuffle(__offcheck::Shuffle::kind, lanes, value, operand, width);           \
  }
__OFFCHECK_SHUFFLE(__shfl_sync, Index)
__OFFCHECK_SHUFFLE(__shfl_up_sync, Up)
__OFFCHECK_SHUFFLE(__shfl_down_sync, Down)
__OFFCHECK_SHUFFLE(__shfl_xor_sync, Butterfly)
#undef __OFFCHECK_SHUFFLE

__OFFCHECK_INLINE int __any_sync(__offcheck::LaneMask lanes, int predicate) {
  return __ballot_sync(lanes, predicate) != 0;
}
__OFFCHECK_INLINE int __all_sync(__offcheck::LaneMask lanes, int predicate) {
  return __ballot_sync(lanes, !predicate) == 0;
}

__OFFCHECK_INLINE int __popc(unsigned bits) {
  return __builtin_popcount(bits);
}
__OFFCHECK_INLINE int __popcll(unsigned long long bits) {
  return __builtin_popcountll(bits);
}
__OFFCHECK_INLINE int __ffs(int bits) {
  return __builtin_ffs(bits);
}
__OFFCHECK_INLINE int __ffsll(long long bits) {
  return __builtin_ffsll(bits);
}
