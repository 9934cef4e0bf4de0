! Dependences order deferred regions and host tasks among each other.
! COVERS: async.depend.target, async.depend.host-task, async.nowait.completion
include 'check.inc'
program dependence_chain
  use checks
  implicit none
  integer :: x, expected, i
  call require_device()
  x = 1; expected = 1
  !$omp parallel num_threads(2)
  !$omp single
  do i = 1, 12
    !$omp target nowait depend(inout: x) map(tofrom: x)
    x = 3 * x
    !$omp end target
    !$omp task depend(inout: x) shared(x)
    x = x + 7
    !$omp end task
    expected = 3 * expected + 7
  end do
  !$omp taskwait
  call expect('x', x, expected)
  !$omp end single
  !$omp end parallel
  call finish()
end program
