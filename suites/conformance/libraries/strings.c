// The common functions of <string.h> work on the device.
// COVERS: library.string
// RUN: %build && %run
// RUN: %build -fno-builtin && %run
#include "check.h"
#include <string.h>

int main(void) {
  char word[8] = "offload", high[2] = "\xf0", text[16], padded[12] = "xxxxxxxxxxx";
  int found[8];
#pragma omp target
  {
    memset(text, '-', sizeof text);
    strcat(strcpy(text, word), word + 3);
    memmove(text + 1, text, strlen(word));
    memcpy(text, word + 6, strlen(high));
    strncpy(padded, word, 9);
    found[0] = strlen(text);
    found[1] = strcmp(word, text) > 0;
    found[2] = strcmp(word, high) < 0;
    found[3] = strncmp(word, text + 1, 7);
    found[4] = strncmp(word, text + 1, 8) < 0;
    found[5] = memcmp(high, word, 2) > 0;
    found[6] = strchr(word, 'l') - word;
    found[7] = memchr(word, 'd', 6) == NULL;
  }
  EXPECT_INTS(found, 11, 1, 1, 0, 1, 1, 3, 1);
  EXPECT_EQ(memcmp(text, "doffloadoad\0----", sizeof text), 0);
  EXPECT_EQ(memcmp(padded, "offload\0\0xx", sizeof padded), 0);
  return finish();
}
