! A strided update moves every n-th element from its lower bound, and nothing between them.
! COVERS: update.stride.one-dimension, update.stride.lower-bound
! REQUIRES: separate-memory
! OPENMP: 5.0
! NEVER-PASSED: no bundled Fortran compiler updates a section that is not contiguous
include 'check.inc'
program update_with_stride
  use checks
  implicit none
  integer :: a(6)
  call require_device()
  a = [11, 12, 13, 14, 15, 16]
  !$omp target data map(tofrom: a)
  a = [21, 22, 23, 24, 25, 26]
  !$omp target update to(a(1:5:2))
  !$omp target update from(a(2:6:4))
  call expect('the host''s a', a, [21, 12, 23, 24, 25, 16])
  !$omp end target data
  call expect('the device''s a', a, [21, 12, 23, 14, 25, 16])
  call finish()
end program
