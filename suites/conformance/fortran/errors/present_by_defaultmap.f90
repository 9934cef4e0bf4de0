! Under defaultmap(present), using an absent array in a region ends the program.
! COVERS: error.present.defaultmap
! OPENMP: 5.1
! REQUIRES: separate-memory
! RUN: %build && %run && %run-aborts absent
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: a(2)
  call require_device()
  a = [11, 12]
  !$omp target enter data map(to: a) if(command_argument_count() == 0)
  !$omp target defaultmap(present: aggregate)
  a(2) = 22
  !$omp end target
  !$omp target exit data map(from: a)
  call expect('a', a, [11, 22])
  call finish()
end program
