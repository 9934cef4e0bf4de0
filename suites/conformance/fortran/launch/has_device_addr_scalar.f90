! A scalar in has_device_addr is used on the device where it is, and is not copied.
! COVERS: launch.has-device-addr.scalar
! OPENMP: 5.1
! REQUIRES: separate-memory
include 'check.inc'
program has_device_addr_scalar
  use checks
  use omp_lib
  implicit none
  integer, target :: x
  call require_device()
  x = 11
  !$omp target enter data map(to: x)
  x = 22
  !$omp target data use_device_addr(x)
  !$omp target has_device_addr(x)
  x = x + 100
  !$omp end target
  !$omp end target data
  call expect('x on the host', x, 22)
  !$omp target exit data map(from: x)
  call expect('x from the device', x, 111)
  call finish()
end program
