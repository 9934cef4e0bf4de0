// Preloaded into a test program. Stands between it and whichever libomptarget it uses, counts the
// kernels that are launched, and notes which file served the calls.
#define _GNU_SOURCE

#include "offload/ledger.h"

#include <dlfcn.h>
#include <fcntl.h>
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

// The runtime's own definitions, where the program was linked against it. Such a runtime is never
// unloaded, so they can be kept.
#define DECLARE_LINKED(name, count) static void* linked_##name;
OFFCHECK_LAUNCHERS(DECLARE_LINKED)
DECLARE_LINKED(llvmLaunchKernel, 6)

__attribute__((constructor)) static void find_linked_runtime(void) {
  ledger();
#define FIND_LINKED(name, count) linked_##name = dlsym(RTLD_NEXT, #name);
  OFFCHECK_LAUNCHERS(FIND_LINKED)
  FIND_LINKED(llvmLaunchKernel, 6)
  note_runtime_of(linked___tgt_target_kernel);
  dlerror(); // The program must not find the error of a look-up that it never made.
}

// A runtime that came with a dlopened library is visible only through that library.
static void* find_loaded(const char* name, void* caller) {
  void* function = dlsym(RTLD_NEXT, name);
  Dl_info info;
  void* library =
      function || !dladdr(caller, &info) ? NULL : dlopen(info.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
  if (library) {
    function = dlsym(library, name);
    dlclose(library);
  }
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
    increment(result == 0 ? &ledger()->launches : &ledger()->fallbacks);                           \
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
