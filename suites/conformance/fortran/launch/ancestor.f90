! A region with device(ancestor: 1) runs on the host, and its maps copy from and to the device.
! COVERS: launch.device-clause.ancestor
! OPENMP: 5.0
! NEVER-PASSED: no bundled compiler has reverse offload
! REQUIRES: separate-memory
program ancestor
  implicit none
  !$omp requires reverse_offload
  integer :: x, seen
  x = 11
  !$omp target map(to: x) map(from: seen)
  x = 22
  !$omp target device(ancestor: 1) map(always, tofrom: x)
  x = x + 100
  !$omp end target
  seen = x
  x = 33
  !$omp end target
  ! check.inc has a region in a module without the requirement, so it cannot be used here.
  if (seen /= 122) stop 1
  if (x /= 122) stop 2
end program
