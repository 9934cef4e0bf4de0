! A deferred region gets the value that an implicitly firstprivate scalar had when it was created.
! COVERS: async.nowait.firstprivate.scalar
include 'check.inc'
include 'slow.inc'
program scalar_taken_at_creation
  use checks
  use slow
  implicit none
  integer :: x, seen
  call require_device()
  x = 11; seen = 0
  !$omp parallel num_threads(2)
  !$omp single
  !$omp task depend(out: seen)
  call take_a_while()
  !$omp end task
  !$omp target nowait depend(inout: seen) map(from: seen)
  seen = x
  !$omp end target
  x = 22
  !$omp end single
  !$omp end parallel
  call expect('seen', seen, 11)
  call finish()
end program
