! Each section runs once, and no thread goes on before all of them have.
! COVERS: device.sections
include 'check.inc'
program sections
  use checks
  use omp_lib
  implicit none
  integer :: runs(3), seen(0:4), threads, i
  call require_device()
  runs = 0; seen = 0
  !$omp target parallel num_threads(5) map(tofrom: runs, seen) map(from: threads)
  !$omp sections
  runs(1) = runs(1) + 1
  !$omp section
  runs(2) = runs(2) + 20
  !$omp section
  runs(3) = runs(3) + 300
  threads = omp_get_num_threads()
  !$omp end sections
  seen(omp_get_thread_num()) = runs(1) + runs(2) + runs(3)
  !$omp end target parallel
  call expect('runs', runs, [1, 20, 300])
  call expect('seen', seen, [(merge(321, 0, i < threads), i = 0, 4)])
  call finish()
end program
