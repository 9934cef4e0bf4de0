! A taskwait with a depend clause waits for the deferred region that it depends on.
! COVERS: async.depend.taskwait
! OPENMP: 5.0
include 'check.inc'
include 'slow.inc'
program taskwait_depend
  use checks
  use slow
  implicit none
  integer :: x, y
  call require_device()
  x = 11; y = 0
  !$omp parallel num_threads(2)
  !$omp single
  !$omp task depend(out: x)
  call take_a_while()
  x = 22
  !$omp end task
  !$omp target nowait depend(in: x) depend(out: y) map(to: x) map(from: y)
  y = x + 100
  !$omp end target
  !$omp taskwait depend(in: y)
  call expect('y', y, 122)
  !$omp end single
  !$omp end parallel
  call finish()
end program
