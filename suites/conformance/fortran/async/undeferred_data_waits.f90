! A data construct with depend but no nowait waits for its predecessors before it copies.
! COVERS: async.depend.undeferred-data
! REQUIRES: separate-memory
include 'check.inc'
include 'slow.inc'
program undeferred_data_waits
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
  !$omp target enter data depend(in: x) map(to: x)
  !$omp task depend(out: x)
  call take_a_while()
  x = 33
  !$omp end task
  !$omp target exit data depend(inout: x) map(from: x)
  !$omp end single
  !$omp end parallel
  call expect('x', x, 22)
  call finish()
end program
