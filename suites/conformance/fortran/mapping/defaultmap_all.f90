! The category all applies a defaultmap clause to scalars and aggregates alike.
! COVERS: map.defaultmap.all
! REQUIRES: separate-memory
! OPENMP: 5.2
include 'check.inc'
program defaultmap_all
  use checks
  implicit none
  integer :: x, a(1)
  call require_device()
  x = 11; a = 21
  !$omp target defaultmap(tofrom: all)
  x = x + a(1)
  !$omp end target
  !$omp target defaultmap(to: all)
  a(1) = x
  !$omp end target
  call expect('[x, a]', [x, a], [32, 21])
  call finish()
end program
