! A target data region ends on the device that it began on, even if the default has changed.
! COVERS: map.data-region.device
! REQUIRES: separate-memory, several-devices
include 'check.inc'
program default_device_changed
  use checks
  use omp_lib
  implicit none
  integer :: x
  call require_device()
  call omp_set_default_device(0)
  x = 11
  !$omp target data map(tofrom: x)
  x = 21
  call omp_set_default_device(1)
  !$omp end target data
  call omp_set_default_device(0)
  call expect('x', x, 11)
  call expect('presence', is_present(x), .false.)
  call finish()
end program
