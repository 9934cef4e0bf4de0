! The map type may come before a modifier, or be left out after one.
! COVERS: map.type.position
! REQUIRES: separate-memory
! OPENMP: 6.0
include 'check.inc'
program type_before_modifier
  use checks
  implicit none
  integer :: input, both
  call require_device()
  input = 11; both = 12
  !$omp target data map(to: input, both)
  input = 21; both = 22
  !$omp target map(to, always: input) map(always: both)
  both = both + input
  input = 99
  !$omp end target
  !$omp end target data
  call expect('[input, both]', [input, both], [21, 43])
  call finish()
end program
