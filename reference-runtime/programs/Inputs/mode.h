// For a program whose first argument says which mistake it is to make.
#pragma once

#include "expect.h"

#include <string.h>

static const char* mode = "";

static inline int is(const char* name) {
  return strcmp(mode, name) == 0;
}
