! A private item is a copy of the region's own, and the host's item is not changed.
! COVERS: launch.private
include 'check.inc'
program private_items
  use checks
  use omp_lib
  implicit none
  integer :: scalar, list(2), seen
  call require_device()
  scalar = 11; list = [21, 22]
  !$omp target private(scalar, list) map(from: seen)
  scalar = 100; list(1) = 2000; list(2) = 30000
  seen = scalar + list(1) + list(2)
  !$omp end target
  call expect('the host''s items', [scalar, list], [11, 21, 22])
  call expect('seen', seen, 32100)
  call finish()
end program
