! A single region runs once while the others wait, and a master region runs on thread 0 alone.
! COVERS: device.single, device.master
include 'check.inc'
program single_and_master
  use checks
  use omp_lib
  implicit none
  integer :: runs, seen(0:4), threads, i
  call require_device()
  runs = 11; seen = 0
  !$omp target parallel num_threads(5) map(tofrom: runs, seen) map(from: threads)
  !$omp single
  runs = runs + 100
  threads = omp_get_num_threads()
  !$omp end single
  seen(omp_get_thread_num()) = runs
  !$omp master
  seen(omp_get_thread_num()) = seen(omp_get_thread_num()) + 2000
  !$omp end master
  !$omp end target parallel
  call expect('seen', seen, [2111, (merge(111, 0, i < threads), i = 1, 4)])
  call finish()
end program
