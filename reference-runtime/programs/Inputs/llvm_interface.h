// What a compiler would emit to register a library and to launch a region. It is written out here,
// not taken from the runtime, so that a mistake in the runtime's layouts shows.
#pragma once

#include <stdint.h>

struct entry {
  uint64_t zero;
  uint16_t version, kind;
  uint32_t flags;
  const void* address;
  const char* name;
  uint64_t size, data;
  void* auxiliary;
};

struct image {
  const void *begin, *end;
  const struct entry *entries_begin, *entries_end;
};

struct library {
  int32_t image_count;
  const struct image* images;
  const struct entry *entries_begin, *entries_end;
};

struct kernel_arguments {
  uint32_t version, count;
  void **bases, **begins;
  int64_t *sizes, *types;
  void *names, *mappers;
  uint64_t trip_count, flags;
  uint32_t teams[3], threads[3], dynamic_memory;
};

void __tgt_register_lib(const struct library*);
void __tgt_unregister_lib(const struct library*);
int __tgt_target_kernel(void* location, int64_t device, int32_t teams, int32_t threads,
                        const void* region, const struct kernel_arguments*);
