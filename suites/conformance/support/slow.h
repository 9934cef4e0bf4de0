// For tests of dependences. They pass whatever the timing; this only makes it likely that a
// successor which does not wait is caught.
#ifndef OFFCHECK_SLOW_H
#define OFFCHECK_SLOW_H

#include <time.h>

static inline void take_a_while(void) {
  const struct timespec time = {0, 30000000};
  nanosleep(&time, NULL);
}

#endif
