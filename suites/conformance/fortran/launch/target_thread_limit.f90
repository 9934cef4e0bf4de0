! The thread_limit clause of target bounds the parallel regions in it, and not the host's.
! COVERS: launch.thread-limit
! OPENMP: 5.1
include 'check.inc'
program target_thread_limit
  use checks
  use omp_lib
  implicit none
  integer :: host_limit, threads
  call require_device()
  host_limit = omp_get_thread_limit(); threads = 0
  !$omp target thread_limit(2) map(tofrom: threads)
  !$omp parallel num_threads(8)
  if (omp_get_thread_num() == 0) threads = omp_get_num_threads()
  !$omp end parallel
  !$omp end target
  call expect('the threads', threads, max(1, min(threads, 2)))
  call expect('the host''s limit', omp_get_thread_limit(), host_limit)
  call finish()
end program
