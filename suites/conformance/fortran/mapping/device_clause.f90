! Data constructs and updates act on the device that they name, and leave the others as they were.
! COVERS: map.device-clause, update.device-clause
! REQUIRES: separate-memory, several-devices
include 'check.inc'
program device_clause
  use checks
  use omp_lib
  implicit none
  integer :: x
  call require_device()
  call omp_set_default_device(0)
  x = 11
  !$omp target enter data map(to: x) device(1)
  call expect('presence on device 0', is_present(x), .false.)
  x = 21
  !$omp target data map(tofrom: x) device(0)
  !$omp target update from(x) device(1)
  call expect('x from device 1', x, 11)
  x = 31
  !$omp target update to(x) device(1)
  !$omp end target data
  call expect('x from device 0', x, 21)
  !$omp target exit data map(from: x) device(1)
  call expect('x from device 1 at the end', x, 31)
  call finish()
end program
