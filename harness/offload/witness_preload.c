// Preloaded into a test program. Stands between it and whichever libomptarget or libgomp it uses,
// counts the kernels that are launched, and notes which file served the calls.
#define _GNU_SOURCE

#include "offload/ledger.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static struct Ledger unread_ledger;
static struct Ledger* shared_ledger = &unread_ledger;

static uint64_t increment(uint64_t* counter) {
  return __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED);
}

static void map_ledger(void) {
  const char* path = getenv(OFFCHECK_LEDGER_VARIABLE);
  int fd = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
  if (fd < 0)
    return;
  void* mapping = mmap(NULL, sizeof(struct Ledger), PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
  close(fd);
  if (mapping != MAP_FAILED)
    shared_ledger = mapping;
  increment(&shared_ledger->processes);
}

// Another library's constructor may launch a kernel before this library's has run.
static struct Ledger* ledger(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, map_ledger);
  return shared_ledger;
}

static void note_runtime_of(void* function) {
  Dl_info info;
  if (!function || !dladdr(function, &info))
    return;
  struct Ledger* shared = ledger();
  for (int slot = 0; slot < kLedgerRuntimes; ++slot)
    if (strcmp(shared->runtimes[slot], info.dli_fname) == 0)
      return;
  uint64_t slot = increment(&shared->runtime_count);
  if (slot < kLedgerRuntimes)
    strncpy(shared->runtimes[slot], info.dli_fname, PATH_MAX - 1);
}

// Only a virtual GPU's image has flags in its ELF header.
static int is_virtual_image(struct dl_phdr_info* object, size_t, void*) {
  for (const Elf64_Phdr* segment = object->dlpi_phdr;
       segment < object->dlpi_phdr + object->dlpi_phnum; ++segment) {
    if (segment->p_type == PT_LOAD && segment->p_offset == 0) {
      const Elf64_Ehdr* header = (const Elf64_Ehdr*)(object->dlpi_addr + segment->p_vaddr);
      return header->e_machine == EM_X86_64 && header->e_flags != 0;
    }
  }
  return 0;
}

// Null unless the library is loaded already.
static void* find_in(const char* library, const char* name) {
  void* handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
  void* symbol = handle ? dlsym(handle, name) : NULL;
  if (handle)
    dlclose(handle);
  dlerror(); // The program must not find the error of a look-up that it never made.
  return symbol;
}

static void count_launch(bool on_device) {
  increment(on_device ? &ledger()->launches : &ledger()->fallbacks);
  static bool looked;
  if (on_device && !__atomic_load_n(&looked, __ATOMIC_RELAXED)) {
    __atomic_store_n(&looked, true, __ATOMIC_RELAXED);
    if (dl_iterate_phdr(is_virtual_image, NULL) || find_in("libcuda.so.1", "offcheck_stand_in") ||
        find_in("libhsa-runtime64.so.1", "offcheck_stand_in"))
      increment(&ledger()->stand_ins);
  }
}

// Any program may load libgomp for the host's sake. That does not make it its offload runtime.
static bool executable_mentions(const char* name) {
  const char* names = "";
  size_t size = 0;
  for (const Elf64_Dyn* tag = _r_debug.r_map->l_ld; tag && tag->d_tag != DT_NULL; ++tag) {
    if (tag->d_tag == DT_STRTAB)
      names = (const char*)tag->d_un.d_ptr;
    else if (tag->d_tag == DT_STRSZ)
      size = tag->d_un.d_val;
  }
  return memmem(names, size, name, strlen(name) + 1) != NULL;
}

// The runtime's own definitions, where the program was linked against it. Such a runtime is never
// unloaded, so they can be kept.
#define DECLARE_LINKED(name, count) static void* linked_##name;
OFFCHECK_LAUNCHERS(DECLARE_LINKED)
DECLARE_LINKED(llvmLaunchKernel, 6)
DECLARE_LINKED(GOMP_target_ext, 9)

__attribute__((constructor)) static void find_linked_runtime(void) {
  ledger();
#define FIND_LINKED(name, count) linked_##name = dlsym(RTLD_NEXT, #name);
  OFFCHECK_LAUNCHERS(FIND_LINKED)
  FIND_LINKED(llvmLaunchKernel, 6)
  note_runtime_of(linked___tgt_target_kernel);
  if (executable_mentions("GOMP_target_ext")) {
    FIND_LINKED(GOMP_target_ext, 9)
    note_runtime_of(linked_GOMP_target_ext);
  }
  dlerror();
}

// A runtime that came with a dlopened library is visible only through that library.
static void* find_loaded(const char* name, void* caller) {
  void* function = dlsym(RTLD_NEXT, name);
  Dl_info info;
  if (!function && dladdr(caller, &info))
    function = find_in(info.dli_fname, name);
  if (!function) {
    fprintf(stderr, "offcheck: no library in this program defines %s\n", name);
    abort();
  }
  note_runtime_of(function);
  return function;
}

// A runtime may build one launcher on another: only the outermost call counts.
static _Thread_local bool launching;

#define FORWARD(name, arguments)                                                                   \
  void* function =                                                                                 \
      linked_##name ? linked_##name : find_loaded(#name, __builtin_return_address(0));             \
  bool nested = launching;                                                                         \
  launching = true;                                                                                \
  int result = ((__typeof__(&name))function)arguments;                                             \
  launching = nested;                                                                              \
  if (!nested)                                                                                     \
    count_launch(result == 0);                                                                     \
  return result;

// LIST_n(T) is "T a, T b, ..." with n names.
#define LIST_6(T) T a, T b, T c, T d, T e, T f
#define LIST_7(T) LIST_6(T), T g
#define LIST_9(T) LIST_7(T), T h, T i
#define LIST_10(T) LIST_9(T), T j
#define LIST_11(T) LIST_10(T), T k
#define LIST_12(T) LIST_11(T), T l
#define LIST_13(T) LIST_12(T), T m
#define LIST_14(T) LIST_13(T), T n
#define LIST_16(T) LIST_14(T), T o, T p

#define DEFINE_LAUNCHER(name, count)                                                               \
  int name(LIST_##count(uintptr_t)) {                                                              \
    FORWARD(name, (LIST_##count()))                                                                \
  }
OFFCHECK_LAUNCHERS(DEFINE_LAUNCHER)

struct Dim3 {
  unsigned x, y, z;
};

int llvmLaunchKernel(const void* kernel, struct Dim3 grid, struct Dim3 block, void* arguments,
                     size_t shared_bytes, void* stream) {
  FORWARD(llvmLaunchKernel, (kernel, grid, block, arguments, shared_bytes, stream))
}

// GCC's launcher returns nothing, so its runtime is asked. libgomp uses a device if there is one
// of that number and the region's function is present on it, and otherwise calls that function.
static bool can_run_region(void* launcher, int device, const void* region) {
  enum { kDefaultDevice = -1 };
  static _Thread_local struct {
    void* launcher;
    int (*default_device)(void);
    int (*device_count)(void);
    int (*is_present)(const void*, int);
  } known;
  Dl_info info;
  if (known.launcher != launcher && dladdr(launcher, &info))
    known = (__typeof__(known)){launcher, find_in(info.dli_fname, "omp_get_default_device"),
                                find_in(info.dli_fname, "omp_get_num_devices"),
                                find_in(info.dli_fname, "omp_target_is_present")};
  if (!known.default_device || !known.device_count || !known.is_present)
    return false;
  if (device == kDefaultDevice)
    device = known.default_device();
  return device >= 0 && device < known.device_count() && known.is_present(region, device);
}

void GOMP_target_ext(int device, void* region, LIST_7(uintptr_t)) {
  void* launcher = linked_GOMP_target_ext
                       ? linked_GOMP_target_ext
                       : find_loaded("GOMP_target_ext", __builtin_return_address(0));
  ((__typeof__(&GOMP_target_ext))launcher)(device, region, LIST_7());
  count_launch(can_run_region(launcher, device, region));
}
