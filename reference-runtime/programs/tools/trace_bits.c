// Each bit of LIBOMPTARGET_INFO prints its own lines and no others, and -1 prints them all.
// REQUIRES: llvm
// DEFINE: %{check} = FileCheck %s --implicit-check-not=offcheck: --check-prefix
// RUN: %build -g
// RUN: env LIBOMPTARGET_INFO=1 %run 2>&1 | %{check} ARGUMENTS
// RUN: env LIBOMPTARGET_INFO=2 %run 2>&1 | %{check} EXISTING
// RUN: env LIBOMPTARGET_INFO=4 %run 2>&1 | %{check} TABLE
// RUN: env LIBOMPTARGET_INFO=4 %run-aborts fail | %{check} TABLE --check-prefix FAILURE
// RUN: env LIBOMPTARGET_INFO=8 %run 2>&1 | %{check} CHANGES
// RUN: env LIBOMPTARGET_INFO=16 %run 2>&1 | %{check} LAUNCHES
// RUN: env LIBOMPTARGET_INFO=0x40 %run 2>&1 | %{check} EMPTY
// RUN: env LIBOMPTARGET_INFO=128 %run 2>&1 | count 0
// RUN: env LIBOMPTARGET_INFO=-1 %run 2>&1 | count 22

int main(int argc, char** argv) {
  int kept[2] = {1, 2}, absent = 3, step = 42;
  int *inside = &kept[1], *outside = &absent;

  // ARGUMENTS: offcheck: info: device 0: enter data at {{.*}}trace_bits.c:[[#@LINE+4]]:1 begins
  // ARGUMENTS: offcheck: {{.*}} map(to) 'kept' (8 bytes {{.*}}, declared at {{.*}}.c:[[#@LINE-4]]
  // CHANGES: offcheck: info: device 0: mapped 'kept' (8 bytes at {{.*}}), device address 0x
  // CHANGES-SAME: (enter data at {{.*}}trace_bits.c:[[#@LINE+1]]:1)
#pragma omp target enter data map(to : kept)

  // ARGUMENTS: offcheck: {{.*}} target at {{.*}} begins
  // ARGUMENTS: offcheck: {{.*}} implicit pointer 'inside', {{.*}}, passed as 0x
  // ARGUMENTS: offcheck: {{.*}} implicit pointer 'outside',
  // ARGUMENTS: offcheck: {{.*}} value 'step', {{.*}}, passed as 0x2a
  // EXISTING: offcheck: {{.*}} the pointer 'inside' ({{.*}}) leads to 'kept' (8 bytes
  // EMPTY: offcheck: {{.*}} the pointer 'outside' ({{.*}}) leads to nothing on the device
  // TABLE: offcheck: info: device 0: 1 mappings
  // TABLE: offcheck: info: device 0: 'kept' (8 bytes {{.*}}, 1 references, 0 holds
  // LAUNCHES: offcheck: info: device 0: launching __omp_offloading_{{.*}}_main_l[[#@LINE+2]]
  // LAUNCHES-SAME: (main, line [[#@LINE+1]]) with 4 arguments
#pragma omp target
  *inside += outside ? step : 0;

  // FAILURE: offcheck: info: device 0: 1 mappings
  // FAILURE: offcheck: info: device 0: 'kept'
  // FAILURE: offcheck: error: {{.*}} 'absent' {{.*}} has the 'present' modifier
#pragma omp target update if (argc > 1) to(present : absent)

  // ARGUMENTS: offcheck: {{.*}} update at {{.*}} begins
  // ARGUMENTS: offcheck: {{.*}} motion(from) 'absent'
  // EMPTY: offcheck: {{.*}} found nothing on the device for 'absent' (4 bytes
#pragma omp target update from(absent)

  // ARGUMENTS: offcheck: {{.*}} exit data at {{.*}} begins
  // ARGUMENTS: offcheck: {{.*}} map(always, from) 'kept'
  // EXISTING: offcheck: {{.*}} found 'kept' {{.*}}: reference count 0, mapped by enter data at
  // CHANGES: offcheck: info: device 0: unmapped 'kept' (8 bytes
#pragma omp target exit data map(always, from : kept)
  return kept[1] != 44;
}
