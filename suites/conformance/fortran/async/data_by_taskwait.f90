! A deferred enter data, update or exit data has taken effect by the next taskwait.
! COVERS: async.nowait.data
! REQUIRES: separate-memory
include 'check.inc'
program data_by_taskwait
  use checks
  use omp_lib
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp target enter data nowait map(to: x)
  !$omp taskwait
  x = 22
  !$omp target update nowait from(x)
  !$omp taskwait
  call expect('x after the update', x, 11)
  x = 33
  !$omp target exit data nowait map(from: x)
  !$omp taskwait
  call expect('x after the exit', x, 11)
  call expect('presence afterwards', is_present(x), .false.)
  call finish()
end program
