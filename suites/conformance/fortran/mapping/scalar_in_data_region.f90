! A present scalar is still firstprivate in a region, unless defaultmap says tofrom.
! COVERS: map.implicit.in-data-region, map.defaultmap.scalar
! REQUIRES: separate-memory
include 'check.inc'
program scalar_in_data_region
  use checks
  implicit none
  integer :: x, seen
  call require_device()
  x = 11
  !$omp target data map(tofrom: x)
  x = 21
  !$omp target map(from: seen)
  seen = x
  x = 99
  !$omp end target
  call expect('seen without defaultmap', seen, 21)
  !$omp target defaultmap(tofrom: scalar)
  seen = seen + x
  x = x + 100
  !$omp end target
  call expect('seen with defaultmap', seen, 32)
  !$omp end target data
  call expect('x', x, 111)
  call finish()
end program
