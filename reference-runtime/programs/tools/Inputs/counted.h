#pragma once

extern "C" long run_library(int count);

extern "C" [[gnu::noinline]] inline int in_both(int i) {
  return i % 5 == 0 ? i / 5 : 1;
}
