! The implicit map of an array of which one section is present uses that section alone.
! COVERS: map.implicit.partly-present
! REQUIRES: separate-memory
! OPENMP: 5.1
include 'check.inc'
program implicit_partly_present
  use checks
  implicit none
  integer :: a(4)
  call require_device()
  a = [11, 12, 13, 14]
  !$omp target data map(tofrom: a(2:3))
  a = 99
  !$omp target
  a(3) = a(3) + a(2)
  !$omp end target
  !$omp end target data
  call expect('a', a, [99, 12, 25, 99])
  call finish()
end program
