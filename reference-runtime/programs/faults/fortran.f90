! A fault in Fortran names the module's procedure, the variable and the line that mapped it.
! REQUIRES: llvm && (host || virtual)
! RUN: export OFFLOAD_TRACK_ALLOCATION_TRACES=%if host %{1%} %else %{0%}
! RUN: %build -g && %run 2>&1 | count 0
! RUN: %run-aborts past | FileCheck %s
module grid
  implicit none
contains
  subroutine mark(cells, at)
    integer :: cells(6), at
    ! CHECK: out of bounds in kernel grid::mark, line [[#@LINE+1]] [
    !$omp target map(tofrom: cells) map(to: at)
    cells(at) = 7
    !$omp end target
  end subroutine
end module

program overrun
  use grid
  implicit none
  integer :: cells(6) = 0
  ! CHECK-NEXT: is 0 bytes past the end of 'cells' (24 bytes at
  ! CHECK-NEXT: declared at {{.*}}fortran.f90:[[#@LINE-2]]
  ! CHECK-NEXT: mapped at line [[#@LINE+1]]
  !$omp target enter data map(to: cells)
  call mark(cells, 6)
  ! CHECK: launched from:
  ! CHECK: the main program ({{.*}}fortran.f90:[[#@LINE+1]])
  call mark(cells, 5 + 2 * command_argument_count())
  !$omp target exit data map(from: cells)
  if (any(cells /= [0, 0, 0, 0, 7, 7])) stop 1
end program
