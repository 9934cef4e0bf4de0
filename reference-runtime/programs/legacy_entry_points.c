// The calls that earlier compilers emitted still map data and launch regions.
// RUN: %compile -shared -fPIC %S/Inputs/kernels.c -o %t.so
// RUN: %build
// RUN: %run %t.so
#include "Inputs/hand_made_library.h"

#include <omp.h>

#define MAPS int32_t, void**, void**, int64_t*, int64_t*
#define NAMED_MAPS MAPS, void*, void*
#define GRID int32_t, int32_t
#define DEPENDENCES int32_t, void*, int32_t, void*
typedef void data_call(int64_t, MAPS);
typedef void deferred_data_call(int64_t, MAPS, DEPENDENCES);
data_call __tgt_target_data_begin, __tgt_target_data_update, __tgt_target_data_end;
deferred_data_call __tgt_target_data_begin_nowait, __tgt_target_data_update_nowait,
    __tgt_target_data_end_nowait;
int __tgt_target(int64_t, void*, MAPS);
int __tgt_target_nowait(int64_t, void*, MAPS, DEPENDENCES);
int __tgt_target_teams(int64_t, void*, MAPS, GRID);
int __tgt_target_teams_nowait(int64_t, void*, MAPS, GRID, DEPENDENCES);
int __tgt_target_mapper(void*, int64_t, void*, NAMED_MAPS);
int __tgt_target_nowait_mapper(void*, int64_t, void*, NAMED_MAPS);
int __tgt_target_teams_mapper(void*, int64_t, void*, NAMED_MAPS, GRID);
int __tgt_target_teams_nowait_mapper(void*, int64_t, void*, NAMED_MAPS, GRID);
int __tgt_target_kernel_nowait(void*, int64_t, GRID, void*, struct kernel_arguments*, DEPENDENCES);
void __tgt_target_nowait_query(void**);
void __kmpc_push_target_tripcount(int64_t, uint64_t);
void __kmpc_push_target_tripcount_mapper(void*, int64_t, uint64_t);
void __tgt_register_requires(int64_t);
void __tgt_rtl_init(void), __tgt_rtl_deinit(void), __tgt_init_all_rtls(void);

enum { DEVICE = 1, TO = 0x1, FROM = 0x2, PARAMETER = 0x23, NO_REQUIREMENTS = 0x1 };
static int value = 100;
static void* address = &value;
static int64_t size = sizeof value;
#define MAP(type)                                                                                  \
  1, &address, &address, &size, &(int64_t) {                                                       \
    type                                                                                           \
  }
#define NO_NAMES NULL, NULL
#define NO_DEPENDENCES 0, NULL, 0, NULL

int main(int argc, char** argv) {
  __tgt_rtl_init();
  __tgt_init_all_rtls();
  EXPECT(omp_get_num_devices() > DEVICE);
  __tgt_register_requires(NO_REQUIREMENTS);
  read_image(argv[1]);
  __tgt_register_lib(&library);

  __tgt_target_data_begin(DEVICE, MAP(TO));
  __kmpc_push_target_tripcount(DEVICE, 1);
  EXPECT(!__tgt_target(DEVICE, &increment, MAP(PARAMETER)));
  EXPECT(!__tgt_target_nowait(DEVICE, &increment, MAP(PARAMETER), NO_DEPENDENCES));
  EXPECT(value == 100);
  __tgt_target_data_update(DEVICE, MAP(FROM));
  EXPECT(value == 102);
  EXPECT(!__tgt_target_teams(DEVICE, &increment, MAP(PARAMETER), 2, 2));
  EXPECT(!__tgt_target_teams_nowait(DEVICE, &increment, MAP(PARAMETER), 2, 2, NO_DEPENDENCES));
  __tgt_target_data_end(DEVICE, MAP(FROM));
  EXPECT(value == 104 && !omp_target_is_present(&value, DEVICE));

  __tgt_target_data_begin_nowait(DEVICE, MAP(TO), NO_DEPENDENCES);
  __kmpc_push_target_tripcount_mapper(NULL, DEVICE, 1);
  EXPECT(!__tgt_target_mapper(NULL, DEVICE, &increment, MAP(PARAMETER), NO_NAMES));
  EXPECT(!__tgt_target_nowait_mapper(NULL, DEVICE, &increment, MAP(PARAMETER), NO_NAMES));
  EXPECT(value == 104);
  __tgt_target_data_update_nowait(DEVICE, MAP(FROM), NO_DEPENDENCES);
  EXPECT(value == 106);
  EXPECT(!__tgt_target_teams_mapper(NULL, DEVICE, &increment, MAP(PARAMETER), NO_NAMES, 2, 2));
  EXPECT(
      !__tgt_target_teams_nowait_mapper(NULL, DEVICE, &increment, MAP(PARAMETER), NO_NAMES, 2, 2));
  __tgt_target_data_end_nowait(DEVICE, MAP(FROM), NO_DEPENDENCES);
  EXPECT(value == 108 && !omp_target_is_present(&value, DEVICE));

  struct kernel_arguments arguments = {1, MAP(PARAMETER)};
  EXPECT(!__tgt_target_kernel(NULL, DEVICE, 1, 1, &increment, &arguments));
  arguments.version = 3;
  EXPECT(!__tgt_target_kernel_nowait(NULL, DEVICE, 1, 1, &increment_3, &arguments, NO_DEPENDENCES));
  EXPECT(value == 110);

  void* handle = NULL;
  __tgt_target_nowait_query(&handle);
  EXPECT(!handle);
  __tgt_unregister_lib(&library);
  __tgt_rtl_deinit();
}
