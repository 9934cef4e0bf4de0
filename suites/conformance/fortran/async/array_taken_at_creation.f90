! A deferred region gets the values that its firstprivate array had when it was created.
! COVERS: async.nowait.firstprivate.aggregate
include 'check.inc'
include 'slow.inc'
program array_taken_at_creation
  use checks
  use slow
  implicit none
  integer :: pair(2), seen
  call require_device()
  pair = [11, 200]; seen = 0
  !$omp parallel num_threads(2)
  !$omp single
  !$omp task depend(out: seen)
  call take_a_while()
  !$omp end task
  !$omp target nowait depend(inout: seen) firstprivate(pair) map(from: seen)
  seen = pair(1) + pair(2)
  !$omp end target
  pair = -1
  !$omp end single
  !$omp end parallel
  call expect('seen', seen, 211)
  call finish()
end program
