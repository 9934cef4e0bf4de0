// LIBOMPTARGET_PROFILE writes valid JSON in which each thread's spans nest, whatever the names are,
// and also when the program forks, starts another, or aborts.
// REQUIRES: llvm
// DEFINE: %{profile} = env LIBOMPTARGET_PROFILE=%t.json
// DEFINE: %{read} = /usr/bin/python3 -m json.tool --compact --sort-keys %t.json
// RUN: %build -g
// RUN: %{profile} %run
// RUN: %{read} | FileCheck %s --implicit-check-not='"ph":"B"' --implicit-check-not=':4321}'
// RUN: %{profile} %run-aborts abort
// RUN: %{read} | FileCheck %s --check-prefix ABORTED
// RUN: %{profile} %run second 2>&1 | FileCheck %s --check-prefix SECOND
// RUN: %{read} | FileCheck %s
// SECOND: warning: another process is writing its timeline to '{{.*}}.json'; this one's goes to
// SECOND-SAME: .json.{{[0-9]+}}'
// RUN: %run unwritable 2>&1 | FileCheck %s --check-prefix BAD
// BAD: error: LIBOMPTARGET_PROFILE names 'missing/a.json', which cannot be written: No such file
#include "../Inputs/expect.h"

#include <omp.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 4, PASSES = 20, MOST_SPANS = 1000, HOST_TRACK = 1 };

// CHECK: {"displayTimeUnit":"ns","traceEvents":[
// CHECK-SAME: {"args":{"name":"device 0 ({{[a-z-]+}})"},"name":"process_name","ph":"M","pid":2,
// CHECK-SAME: "cat":"image","dur":{{[0-9.]+}},"name":"load image","ph":"X","pid":2,
static void one_region(void) {
  int a[4] = {1, 2, 3, 4};
  // CHECK-SAME: timeline.c:[[#@LINE+9]]:1"},"cat":"construct","dur":{{[0-9.]+}},"name":"target",
  // CHECK-SAME: {"bytes":8,"declared":"{{[^"]*}}timeline.c:[[#@LINE-2]]","device":0,
  // CHECK-SAME: "variable":"a[1:2]"},"cat":"memory","dur":{{[0-9.]+}},"name":"allocate a[1:2]"
  // CHECK-SAME: "cat":"transfer","dur":{{[0-9.]+}},"name":"copy in a[1:2]"
  // CHECK-SAME: "symbol":"__omp_offloading_{{[^"]*}}_one_region_l[[#@LINE+5]]"
  // CHECK-SAME: "cat":"launch","dur":{{[0-9.]+}},"name":"one_region, line [[#@LINE+4]]"
  // CHECK-SAME: "name":"copy out a[1:2]"
  // CHECK-SAME: "name":"free a[1:2]"
  // ABORTED: "name":"free a[1:2]","ph":"X"
#pragma omp target map(a[1 : 2])
  a[1] = 5;
}

static void oddly_named(void);

static void many_threads(void) {
#pragma omp parallel num_threads(THREADS)
  for (int pass = 0, x = 0; pass < PASSES; pass++) {
#pragma omp target data map(x) device(0)
    x++;
  }
}

// The file has one event to a line, and is whole whenever no construct is under way.
static void check_nesting(void) {
  static struct {
    double begin, end;
    int thread, is_construct;
  } spans[MOST_SPANS];
  int count = 0, track;
  FILE* file = fopen(getenv("LIBOMPTARGET_PROFILE"), "r");
  for (char line[4096], category[16]; fgets(line, sizeof line, file) && count < MOST_SPANS;)
    if (sscanf(
            line, "{\"ph\":\"X\",\"ts\":%lf,\"dur\":%lf, \"pid\":%d,\"tid\":%d,\"cat\":\"%15[^\"]",
            &spans[count].begin, &spans[count].end, &track, &spans[count].thread, category) == 5 &&
        strcmp(category, "image") != 0 && track != HOST_TRACK) {
      spans[count].end += spans[count].begin;
      spans[count++].is_construct = strcmp(category, "construct") == 0;
    }
  EXPECT(count == 6 + 3 + THREADS * PASSES * 6);
  for (int inner = 0; inner < count; inner++) {
    int overlaps = 0, parents = 0;
    for (int outer = 0; outer < inner; outer++)
      if (spans[outer].thread == spans[inner].thread && spans[outer].end > spans[inner].begin) {
        overlaps++;
        parents += spans[outer].is_construct && spans[outer].begin < spans[inner].begin &&
                   spans[inner].end < spans[outer].end;
      }
    EXPECT(overlaps == parents && parents == !spans[inner].is_construct);
  }
}

// Returns how it ended. Without a program, the child goes on in this one.
static int start_child(const char* program) {
  const pid_t child = fork();
  if (child == 0) {
    if (program)
      execl("/proc/self/exe", program, "child", NULL);
    omp_target_alloc(4321, omp_get_initial_device());
    _exit(0);
  }
  int status = 1;
  EXPECT(waitpid(child, &status, 0) == child);
  return status;
}

int main(int argc, char** argv) {
  const char* mode = argc > 1 ? argv[1] : "";
  one_region();
  if (strcmp(mode, "child") == 0)
    return 0;
  if (strcmp(mode, "abort") == 0) {
    // ABORTED-SAME: "cat":"construct","name":"update","ph":"B",
#pragma omp target update to(present : argc)
  }
  if (strcmp(mode, "unwritable") == 0) {
    setenv("LIBOMPTARGET_PROFILE", "missing/a.json", 1);
    return WTERMSIG(start_child(argv[0])) != SIGABRT;
  }
  EXPECT(start_child(strcmp(mode, "second") == 0 ? argv[0] : NULL) == 0);
  // CHECK-SAME: {"args":{"bytes":1234},"cat":"memory","dur":{{[0-9.]+}},"name":"allocate"
  omp_target_alloc(1234, omp_get_initial_device());
  oddly_named();
  many_threads();
  check_nesting();
}

// CHECK-SAME: "location":"{{[^"]*}}a\"b\\c\td\u00e9.c:2:1"},"cat":"construct"
static void oddly_named(void) {
#line 1 "a\"b\\c\tdé.c"
  static int odd;
#pragma omp target enter data map(to : odd)
}
