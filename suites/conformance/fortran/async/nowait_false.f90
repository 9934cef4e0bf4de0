! With a false argument to nowait, a region has finished before the host goes on.
! COVERS: async.nowait.condition
! OPENMP: 6.0
! NEVER-PASSED: no bundled compiler acts on the argument of nowait
include 'check.inc'
include 'slow.inc'
program nowait_false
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
  !$omp end task
  !$omp target nowait(x < 0) depend(inout: x) map(tofrom: x)
  x = x + 100
  !$omp end target
  call expect('x', x, 111)
  !$omp end single
  !$omp end parallel
  call finish()
end program
