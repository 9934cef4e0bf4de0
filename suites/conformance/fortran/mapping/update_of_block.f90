! An update of a block of a matrix, with or without strides, moves no element outside it.
! COVERS: update.stride.block, update.stride.two-dimensions
! REQUIRES: separate-memory
! OPENMP: 5.0
! NEVER-PASSED: no bundled Fortran compiler updates a section that is not contiguous
include 'check.inc'
program update_of_block
  use checks
  implicit none
  integer :: a(4, 3)
  call require_device()
  a = 1
  !$omp target data map(tofrom: a)
  a = 2
  !$omp target update to(a(2:3, 1:2))
  a = 3
  !$omp target update to(a(1:4:3, 1:3:2))
  !$omp end target data
  call expect('the device''s a', [a], [3, 2, 2, 3, 1, 2, 2, 1, 3, 1, 1, 3])
  call finish()
end program
