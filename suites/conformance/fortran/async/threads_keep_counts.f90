! No change to a reference count is lost when many threads enter and exit the same data.
! COVERS: async.threads.reference-count
! REQUIRES: separate-memory
include 'check.inc'
program threads_keep_counts
  use checks
  use omp_lib
  implicit none
  integer :: x, i
  call require_device()
  x = 11
  !$omp target enter data map(to: x)
  x = 22
  !$omp parallel num_threads(8) private(i)
  do i = 1, 1000
    !$omp target enter data map(to: x)
  end do
  do i = 1, 1000
    !$omp target exit data map(from: x)
  end do
  !$omp end parallel
  call expect('x with one count left', x, 22)
  !$omp target exit data map(from: x)
  call expect('x with none', x, 11)
  call expect('presence afterwards', is_present(x), .false.)
  call finish()
end program
