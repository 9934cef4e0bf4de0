// Preloaded into a compiler and all that it starts. Records each path that they use, so that the
// cache knows what a build depends on in any language, in every pass, and in the link.
#undef _FORTIFY_SOURCE
#define _GNU_SOURCE

#include "cache/trace_format.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// Writes the folder that a relative path starts from, and returns its length or -1.
static long base_folder(int folder, char* out) {
  if (folder == AT_FDCWD)
    return syscall(SYS_getcwd, out, PATH_MAX) - 1;
  char link[32];
  snprintf(link, sizeof link, "/proc/self/fd/%d", folder);
  return syscall(SYS_readlinkat, AT_FDCWD, link, out, PATH_MAX);
}

// The file is opened for each event, as the program may close any descriptor. If an event cannot
// be written, the whole trace is removed: a part of one would let the cache miss a change.
static void record(enum TraceEvent kind, int folder, const char* path) {
  const char* trace = getenv(OFFCHECK_TRACE_VARIABLE);
  if (!trace || !path || !*path || strlen(path) >= PATH_MAX)
    return;
  int saved_errno = errno;
  char event[2 * PATH_MAX + 2] = {(char)kind};
  long length = 1;
  long base = *path == '/' ? 0 : base_folder(folder, event + 1);
  if (base > 0) {
    length += base;
    event[length++] = '/';
  }
  memcpy(event + length, path, strlen(path) + 1);
  length += (long)strlen(path) + 1;
  long fd = syscall(SYS_openat, AT_FDCWD, trace, O_WRONLY | O_APPEND | O_CLOEXEC);
  if (base < 0 || fd < 0 || syscall(SYS_write, fd, event, length) != length)
    syscall(SYS_unlinkat, AT_FDCWD, trace, 0);
  if (fd >= 0)
    syscall(SYS_close, fd);
  errno = saved_errno;
}

static void record_result(int succeeded, enum TraceEvent kind, int folder, const char* path) {
  if (succeeded)
    record(kind, folder, path);
  else if (errno == ENOENT || errno == ENOTDIR)
    record(kTraceMissing, folder, path);
  else
    record(kTraceFound, folder, path);
}

static enum TraceEvent open_event(int flags) {
  return (flags & O_ACCMODE) == O_RDONLY || !(flags & (O_CREAT | O_TRUNC)) ? kTraceRead
                                                                           : kTraceWritten;
}

static enum TraceEvent stream_event(const char* mode) {
  return *mode == 'r' ? kTraceRead : kTraceWritten;
}

#define NEXT(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

#define TRACE(type, name, parameters, arguments, succeeded, kind, folder)                          \
  type name parameters {                                                                           \
    type result = NEXT(name) arguments;                                                            \
    record_result(succeeded, kind, folder, path);                                                  \
    return result;                                                                                 \
  }

#define TRACE_OPEN(name, parameters, arguments, folder)                                            \
  int name parameters {                                                                            \
    va_list rest;                                                                                  \
    va_start(rest, flags);                                                                         \
    int creates = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;                           \
    mode_t mode = creates ? va_arg(rest, mode_t) : 0;                                              \
    va_end(rest);                                                                                  \
    int result = NEXT(name) arguments;                                                             \
    record_result(result >= 0, open_event(flags), folder, path);                                   \
    return result;                                                                                 \
  }

#define TRACE_LOOKUP(name, parameters, arguments, folder)                                          \
  TRACE(int, name, parameters, arguments, result == 0, kTraceFound, folder)

// A successful exec does not return, so these record first. A bare name is searched for on PATH,
// and recorded by the program itself when it starts.
#define TRACE_START(name, parameters, arguments)                                                   \
  int name parameters {                                                                            \
    if (strchr(path, '/'))                                                                         \
      record_result(syscall(SYS_faccessat, AT_FDCWD, path, F_OK) == 0, kTraceExecuted, AT_FDCWD,   \
                    path);                                                                         \
    return NEXT(name) arguments;                                                                   \
  }

typedef const char* Path;
typedef char* const* Strings;
typedef const posix_spawn_file_actions_t* Actions;
typedef const posix_spawnattr_t* Attributes;

// clang-format off
TRACE_OPEN(open, (Path path, int flags, ...), (path, flags, mode), AT_FDCWD)
TRACE_OPEN(open64, (Path path, int flags, ...), (path, flags, mode), AT_FDCWD)
TRACE_OPEN(openat, (int at, Path path, int flags, ...), (at, path, flags, mode), at)
TRACE_OPEN(openat64, (int at, Path path, int flags, ...), (at, path, flags, mode), at)
TRACE(int, __open_2, (Path path, int flags), (path, flags), result >= 0, open_event(flags), AT_FDCWD)
TRACE(int, __open64_2, (Path path, int flags), (path, flags), result >= 0, open_event(flags), AT_FDCWD)
TRACE(int, __openat_2, (int at, Path path, int flags), (at, path, flags), result >= 0, open_event(flags), at)
TRACE(FILE*, fopen, (Path path, const char* mode), (path, mode), result != NULL, stream_event(mode), AT_FDCWD)
TRACE(FILE*, fopen64, (Path path, const char* mode), (path, mode), result != NULL, stream_event(mode), AT_FDCWD)
TRACE(int, creat, (Path path, mode_t mode), (path, mode), result >= 0, kTraceWritten, AT_FDCWD)
TRACE(int, rename, (Path from, Path path), (from, path), result == 0, kTraceWritten, AT_FDCWD)
TRACE(int, renameat, (int from_at, Path from, int at, Path path), (from_at, from, at, path), result == 0, kTraceWritten, at)
TRACE(DIR*, opendir, (Path path), (path), result != NULL, kTraceListed, AT_FDCWD)
TRACE(ssize_t, readlink, (Path path, char* out, size_t size), (path, out, size), result >= 0, kTraceResolved, AT_FDCWD)
TRACE(char*, realpath, (Path path, char* out), (path, out), result != NULL, kTraceResolved, AT_FDCWD)
TRACE(char*, __realpath_chk, (Path path, char* out, size_t size), (path, out, size), result != NULL, kTraceResolved, AT_FDCWD)

TRACE_LOOKUP(stat, (Path path, struct stat* out), (path, out), AT_FDCWD)
TRACE_LOOKUP(stat64, (Path path, struct stat64* out), (path, out), AT_FDCWD)
TRACE_LOOKUP(lstat, (Path path, struct stat* out), (path, out), AT_FDCWD)
TRACE_LOOKUP(lstat64, (Path path, struct stat64* out), (path, out), AT_FDCWD)
TRACE_LOOKUP(fstatat, (int at, Path path, struct stat* out, int flags), (at, path, out, flags), at)
TRACE_LOOKUP(fstatat64, (int at, Path path, struct stat64* out, int flags), (at, path, out, flags), at)
TRACE_LOOKUP(statx, (int at, Path path, int flags, unsigned mask, struct statx* out), (at, path, flags, mask, out), at)
TRACE_LOOKUP(access, (Path path, int mode), (path, mode), AT_FDCWD)
TRACE_LOOKUP(eaccess, (Path path, int mode), (path, mode), AT_FDCWD)
TRACE_LOOKUP(faccessat, (int at, Path path, int mode, int flags), (at, path, mode, flags), at)

TRACE_START(execve, (Path path, Strings argv, Strings envp), (path, argv, envp))
TRACE_START(execv, (Path path, Strings argv), (path, argv))
TRACE_START(execvp, (Path path, Strings argv), (path, argv))
TRACE_START(posix_spawn, (pid_t* pid, Path path, Actions actions, Attributes attributes, Strings argv, Strings envp), (pid, path, actions, attributes, argv, envp))
TRACE_START(posix_spawnp, (pid_t* pid, Path path, Actions actions, Attributes attributes, Strings argv, Strings envp), (pid, path, actions, attributes, argv, envp))
// clang-format on

// How programs built against glibc before 2.33 ask for stat and lstat.
int __xstat(int, Path path, struct stat* out) {
  return stat(path, out);
}

int __xstat64(int, Path path, struct stat64* out) {
  return stat64(path, out);
}

int __lxstat(int, Path path, struct stat* out) {
  return lstat(path, out);
}

int __lxstat64(int, Path path, struct stat64* out) {
  return lstat64(path, out);
}

static int record_object(struct dl_phdr_info* object, size_t, void*) {
  if (strchr(object->dlpi_name, '/'))
    record(kTraceRead, AT_FDCWD, object->dlpi_name);
  return 0;
}

// The loader opens a program's libraries by itself. The call at exit sees its plug-ins too.
__attribute__((constructor, destructor)) static void record_program(void) {
  char program[PATH_MAX] = "";
  if (syscall(SYS_readlinkat, AT_FDCWD, "/proc/self/exe", program, sizeof program - 1) > 0)
    record(kTraceRead, AT_FDCWD, program);
  dl_iterate_phdr(record_object, NULL);
}
