! A masked region runs on the thread that its filter names alone, which is thread 0 by default.
! COVERS: device.masked
! OPENMP: 5.1
include 'check.inc'
program masked
  use checks
  use omp_lib
  implicit none
  integer :: plain(0:4), filtered(0:4), threads, last, i
  call require_device()
  plain = 0; filtered = 0
  !$omp target parallel num_threads(5) private(last) map(tofrom: plain, filtered) map(from: threads)
  last = omp_get_num_threads() - 1
  !$omp masked
  plain(omp_get_thread_num()) = 11
  threads = last + 1
  !$omp end masked
  !$omp masked filter(last)
  filtered(omp_get_thread_num()) = 22
  !$omp end masked
  !$omp end target parallel
  call expect('plain', plain, [11, 0, 0, 0, 0])
  call expect('filtered', filtered, [(merge(22, 0, i == threads - 1), i = 0, 4)])
  call finish()
end program
