! A region with depend but no nowait waits for its predecessors, and ends before the host goes on.
! COVERS: async.depend.undeferred
include 'check.inc'
include 'slow.inc'
program undeferred_region_waits
  use checks
  use slow
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp parallel num_threads(2)
  !$omp single
  !$omp task depend(out: x)
  call take_a_while()
  x = 22
  !$omp end task
  !$omp target depend(inout: x) map(tofrom: x)
  x = x + 100
  !$omp end target
  call expect('x', x, 122)
  !$omp end single
  !$omp end parallel
  call finish()
end program
