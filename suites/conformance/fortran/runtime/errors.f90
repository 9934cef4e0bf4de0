! An ALLOCATE or DEALLOCATE statement that fails on the device, and has no STAT=, ends the program
! with a message that names its place.
! COVERS: fortran.runtime.error
! RUN: %build && %run valid
! RUN: %run-aborts | FileCheck %s
include 'check.inc'
subroutine release(valid)
  implicit none
  !$omp declare target
  logical :: valid
  integer, pointer :: p(:)
  nullify(p)
  if (valid) allocate(p(3))
  ! CHECK-DAG: errors.f90
  ! CHECK-DAG: {{[: ]}}[[@LINE+1]]{{[^0-9]|$}}
  deallocate(p)
end subroutine

program errors
  use checks
  implicit none
  logical :: valid
  call require_device()
  valid = command_argument_count() > 0
  !$omp target map(to: valid)
  call release(valid)
  !$omp end target
end program
