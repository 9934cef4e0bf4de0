! A variable in both a map clause and a data-sharing clause of a target construct is rejected.
! COVERS: error.compile.map-and-private
! NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
! RUN: %build -DITEM=y && %run
! RUN: %build-rejected -DITEM=x,y
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: x, y
  x = 11
  y = 22
  !$omp target map(tofrom: x) firstprivate(ITEM)
  x = x + y
  !$omp end target
  call expect('x', x, 33)
  call finish()
end program
