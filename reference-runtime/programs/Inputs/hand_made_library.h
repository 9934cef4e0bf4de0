// A library for the image that is built from kernels.c.
#pragma once

#include "expect.h"
#include "llvm_interface.h"

static char increment, increment_3;
static struct entry entries[] = {{0, 1, 1, 0, &increment, "increment", 0, 0, NULL},
                                 {0, 1, 1, 0, &increment_3, "increment_3", 0, 0, NULL}};
static unsigned char image_bytes[1 << 16];
static struct image image = {image_bytes, NULL, entries, entries + 2};
static const struct library library = {1, &image, entries, entries + 2};

static void read_image(const char* path) {
  FILE* file = fopen(path, "rb");
  EXPECT(file);
  image.end = image_bytes + fread(image_bytes, 1, sizeof image_bytes, file);
  EXPECT(feof(file));
  fclose(file);
}
