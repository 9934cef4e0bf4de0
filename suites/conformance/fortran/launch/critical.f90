! One thread at a time runs a critical construct, so no update made inside it is lost.
! COVERS: device.critical
include 'check.inc'
program critical
  use checks
  use omp_lib
  implicit none
  integer :: total, threads
  call require_device()
  total = 11; threads = 0
  !$omp target parallel num_threads(70) map(tofrom: total, threads)
  !$omp critical
  total = total + 3
  threads = omp_get_num_threads()
  !$omp end critical
  !$omp end target parallel
  call expect('whether any thread ran', threads > 0, .true.)
  call expect('the total', total, 11 + 3 * threads)
  call finish()
end program
