! A copyprivate value reaches every other thread of the team.
! COVERS: device.single.copyprivate
include 'check.inc'
program copy_private
  use checks
  use omp_lib
  implicit none
  integer :: number, seen(0:4), threads, i
  double precision :: fraction
  call require_device()
  seen = 0
  !$omp target parallel num_threads(5) private(number, fraction) map(tofrom: seen) &
  !$omp& map(from: threads)
  number = -1; fraction = -1
  !$omp single
  number = 300; fraction = 5.5d0
  threads = omp_get_num_threads()
  !$omp end single copyprivate(number, fraction)
  seen(omp_get_thread_num()) = number + int(2 * fraction)
  !$omp end target parallel
  call expect('seen', seen, [(merge(311, 0, i < threads), i = 0, 4)])
  call finish()
end program
