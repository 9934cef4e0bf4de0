! With depend and nowait, target data maps after its predecessor and before its successor.
! COVERS: map.data-region.task
! REQUIRES: separate-memory
! OPENMP: 6.0
! NEVER-PASSED: no bundled compiler accepts depend or nowait on target data
include 'check.inc'
program data_region_with_dependences
  use checks
  implicit none
  integer :: x, seen
  call require_device()
  x = 11; seen = 0
  !$omp parallel num_threads(2)
  !$omp single
  !$omp task depend(out: x)
  x = 21
  !$omp end task
  !$omp target data map(tofrom: x) depend(inout: x) nowait
  !$omp target map(alloc: x)
  x = x + 100
  !$omp end target
  !$omp end target data
  !$omp task depend(in: x)
  seen = x
  !$omp end task
  !$omp end single
  !$omp end parallel
  call expect('seen', seen, 121)
  call finish()
end program
