! A region with device_type(host) runs on the host, and one with nohost on the device.
! COVERS: launch.device-type
! OPENMP: 6.0
! NEVER-PASSED: no bundled compiler accepts device_type on target
include 'check.inc'
program device_type
  use checks
  use omp_lib
  implicit none
  integer :: number
  call require_device()
  !$omp target device_type(host) map(from: number)
  number = omp_get_device_num()
  !$omp end target
  call expect('the device for host', number, omp_get_initial_device())
  !$omp target device_type(nohost) map(from: number)
  number = omp_get_device_num()
  !$omp end target
  call expect('the device for nohost', number, omp_get_default_device())
  call finish()
end program
