! STOP and ERROR STOP on the device end the program, with their code or text.
! COVERS: fortran.runtime.stop
! RUN: %build && %run | FileCheck %s --check-prefix=NONE
! RUN: %run a | count 0
! RUN: %run-aborts a b | FileCheck %s --check-prefix=CODE --implicit-check-not=after
! RUN: %run-aborts a b c | FileCheck %s --check-prefix=TEXT --implicit-check-not=after
! NONE: after the region
! CODE: STOP{{.*}} 37
! TEXT: ERROR STOP{{.*}} out of range
include 'check.inc'
program stop_statements
  use checks
  implicit none
  integer :: choice
  call require_device()
  choice = command_argument_count()
  !$omp target map(to: choice)
  if (choice == 1) stop
  if (choice == 2) stop 37
  if (choice == 3) error stop 'out of range'
  !$omp end target
  print *, 'after the region'
end program
