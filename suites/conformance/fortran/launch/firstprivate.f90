! A firstprivate item enters a region with the host's value and is not copied back.
! COVERS: launch.firstprivate.scalar, launch.firstprivate.aggregate
include 'check.inc'
program firstprivate
  use checks
  implicit none
  integer :: list(2), element
  double precision :: scalar, seen
  call require_device()
  scalar = 0.1d0; list = [11, 12]
  !$omp target firstprivate(scalar, list) map(from: seen, element)
  seen = scalar; element = list(2)
  scalar = 2.5d0; list(2) = 22
  !$omp end target
  call expect('scalar on the device', seen, 0.1d0)
  call expect('list(2) on the device', element, 12)
  call expect('scalar', scalar, 0.1d0)
  call expect('list', list, [11, 12])
  call finish()
end program
