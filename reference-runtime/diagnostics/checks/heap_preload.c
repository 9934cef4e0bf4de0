// Preloaded under `offcheck exec --check`. It stands before the program's allocator, and keeps the
// exact size of each live block. `new` and Fortran's `allocate` come here too.
#define _GNU_SOURCE
// NOLINTBEGIN(modernize-use-nullptr): gcc 12 has none in C.

#include "diagnostics/checks/heap_preload.h"

#include <dlfcn.h>
#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/// The next library's function. Older C libraries allocate while they look, and accept a refusal.
#define NEXT(name)                                                                                 \
  ({                                                                                               \
    static void* known;                                                                            \
    (__typeof__(&name))find_next(&known, #name);                                                   \
  })

#define THREAD_LOCAL static _Thread_local __attribute__((tls_model("initial-exec")))

// Volatile, as the compiler takes the C library's functions never to call back.
THREAD_LOCAL volatile bool is_finding_next;
/// The tree allocates as well, and those calls only pass through.
THREAD_LOCAL volatile bool holds_lock;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
/// Most blocks are freed soon, and never get from here into the tree. The newest is last.
enum { MOST_YOUNG = 16 };
static struct HeapBlock young[MOST_YOUNG];
static size_t young_count;
static void* tree;
static uint64_t last_serial;
static _Atomic uintptr_t ignored_begin, ignored_size;

static void* find_next(void** known, const char* name) {
  void* function = __atomic_load_n(known, __ATOMIC_RELAXED);
  if (!function && !is_finding_next) {
    is_finding_next = true;
    function = dlsym(RTLD_NEXT, name);
    is_finding_next = false;
    __atomic_store_n(known, function, __ATOMIC_RELAXED);
  }
  return function;
}

static void lock(void) {
  pthread_mutex_lock(&mutex);
  holds_lock = true;
}

static void unlock(void) {
  holds_lock = false;
  pthread_mutex_unlock(&mutex);
}

// The first call of each looks it up, which must not wait for the loader with the lock held.
__attribute__((constructor)) static void start(void) {
  void* volatile block = malloc(1);
  free(block);
  pthread_atfork(lock, unlock, unlock);
}

static bool ends_before(const struct HeapBlock* one, const struct HeapBlock* other) {
  return one->begin < other->begin && other->begin - one->begin >= one->size;
}

/// Blocks that overlap are equal.
static int compare(const void* one, const void* other) {
  return ends_before(one, other) ? -1 : ends_before(other, one) ? 1 : 0;
}

static struct HeapBlock* find_old(const struct HeapBlock* key) {
  struct HeapBlock** node = (struct HeapBlock**)tfind(key, &tree, compare);
  return node ? *node : NULL;
}

static struct HeapBlock* find_young(const struct HeapBlock* key) {
  for (size_t index = young_count; index-- > 0;)
    if (compare(key, &young[index]) == 0)
      return &young[index];
  return NULL;
}

static void drop_old(struct HeapBlock* block) {
  tdelete(block, &tree, compare);
  free(block);
}

static void drop_young(struct HeapBlock* first, size_t count) {
  young_count -= count;
  memmove(first, first + count, (size_t)(young + young_count - first) * sizeof *first);
}

static void add_old(const struct HeapBlock* from) {
  // Any that is in the way was freed by a routine that does not come here.
  for (struct HeapBlock* stale; (stale = find_old(from));)
    drop_old(stale);
  struct HeapBlock* block = malloc(sizeof *block);
  if (block) {
    *block = *from;
    if (!tsearch(block, &tree, compare))
      free(block);
  }
}

static void* remember(void* memory, size_t size) {
  if (!memory || holds_lock)
    return memory;
  lock();
  if (young_count == MOST_YOUNG) {
    const int error = errno;
    for (size_t index = 0; index < MOST_YOUNG / 2; index++)
      add_old(&young[index]);
    drop_young(young, MOST_YOUNG / 2);
    errno = error;
  }
  young[young_count++] = (struct HeapBlock){(uintptr_t)memory, size, ++last_serial};
  unlock();
  return memory;
}

/// Gives its size, or SIZE_MAX if it was not known.
static size_t forget(const void* memory) {
  if (!memory || holds_lock)
    return SIZE_MAX;
  const struct HeapBlock key = {(uintptr_t)memory, 1, 0};
  size_t size = SIZE_MAX;
  lock();
  struct HeapBlock* block = find_young(&key);
  struct HeapBlock* old = block ? NULL : find_old(&key);
  if (block) {
    size = block->size;
    drop_young(block, 1);
  } else if (old) {
    size = old->size;
    drop_old(old);
  }
  unlock();
  return size;
}

FindHeapBlock offcheck_find_heap_block_1;
IgnoreHeapCaller offcheck_ignore_heap_caller_1;

void offcheck_ignore_heap_caller_1(uintptr_t begin, size_t size) {
  ignored_begin = begin;
  ignored_size = size;
}

bool offcheck_find_heap_block_1(uintptr_t begin, size_t size, struct HeapBlock* found) {
  const struct HeapBlock key = {begin, size, 0};
  lock();
  const struct HeapBlock* block = find_young(&key);
  if (!block)
    block = find_old(&key);
  if (block)
    *found = *block;
  unlock();
  return block != NULL;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

void* malloc(size_t size) {
  void* (*next)(size_t) = NEXT(malloc);
  if (!next)
    return NULL;
  const bool is_ignored = (uintptr_t)__builtin_return_address(0) - ignored_begin < ignored_size;
  return is_ignored ? next(size) : remember(next(size), size);
}

void* calloc(size_t count, size_t size) {
  void* (*next)(size_t, size_t) = NEXT(calloc);
  return next ? remember(next(count, size), count * size) : NULL;
}

void* realloc(void* memory, size_t size) {
  // First, as another thread may get the address as soon as it is given up.
  const size_t old_size = forget(memory);
  void* moved = NEXT(realloc)(memory, size);
  if (!moved && size != 0 && old_size != SIZE_MAX)
    remember(memory, old_size);
  return remember(moved, size);
}

void free(void* memory) {
  void (*next)(void*) = NEXT(free);
  forget(memory);
  if (next)
    next(memory);
}

void* aligned_alloc(size_t alignment, size_t size) {
  return remember(NEXT(aligned_alloc)(alignment, size), size);
}

void* memalign(size_t alignment, size_t size) {
  return remember(NEXT(memalign)(alignment, size), size);
}

int posix_memalign(void** memory, size_t alignment, size_t size) {
  const int error = NEXT(posix_memalign)(memory, alignment, size);
  if (error == 0)
    remember(*memory, size);
  return error;
}

void* valloc(size_t size) {
  return remember(NEXT(valloc)(size), size);
}

void* pvalloc(size_t size) {
  const size_t page = (size_t)sysconf(_SC_PAGESIZE);
  return remember(NEXT(pvalloc)(size), (size + page - 1) / page * page);
}

/// A program that asks may use all that it is told, so it is told what it asked for.
size_t malloc_usable_size(void* memory) {
  struct HeapBlock block;
  return memory && offcheck_find_heap_block_1((uintptr_t)memory, 1, &block)
             ? block.size
             : NEXT(malloc_usable_size)(memory);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
// NOLINTEND(modernize-use-nullptr)
