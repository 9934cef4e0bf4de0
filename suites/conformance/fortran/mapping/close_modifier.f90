! The close modifier changes neither the copies nor the counts of an item.
! COVERS: map.close
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program close_modifier
  use checks
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp target data map(close, tofrom: x)
  x = 21
  !$omp target map(close, tofrom: x)
  x = x + 100
  !$omp end target
  call expect('x while present', x, 21)
  !$omp end target data
  call expect('x', x, 111)
  call expect('presence', is_present(x), .false.)
  call finish()
end program
