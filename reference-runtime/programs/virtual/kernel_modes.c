// The conformance tests of each kind of kernel do launch that kind, as the trace shows.
// REQUIRES: virtual
// DEFINE: %{suite} = %S/../../../suites/conformance
// DEFINE: %{compile} = %compile -O2 -fopenmp-extensions -I %{suite}/support -o %t
// DEFINE: %{trace} = env LIBOMPTARGET_INFO=16 %run 2>&1
// RUN: %{compile} %{suite}/device/generic_kernel.c
// RUN: %{trace} | FileCheck %s -DMODE=generic --implicit-check-not=launching
// RUN: %{compile} %{suite}/device/converted_kernel.c
// RUN: %{trace} | FileCheck %s -DMODE=converted --check-prefixes=CHECK,CHECK-AGAIN
// RUN: %{compile} %{suite}/device/bare_kernel.c
// RUN: %{trace} | FileCheck %s -DMODE=bare --implicit-check-not=launching
// RUN: %{compile} %{suite}/device/spmd_kernel.c
// RUN: %{trace} | FileCheck %s -DMODE=SPMD --check-prefixes=CHECK,CHECK-AGAIN
// CHECK: launching {{.*}}, {{[0-9]+}} blocks of {{[0-9]+}} threads, in [[MODE]] mode
// CHECK-AGAIN: launching {{.*}}, in [[MODE]] mode
