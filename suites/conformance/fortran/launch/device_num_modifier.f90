! The device_num modifier chooses the same device as a bare number, without reverse offload.
! COVERS: launch.device-clause.device-num
! OPENMP: 5.0
include 'check.inc'
program device_num_modifier
  use checks
  use omp_lib
  implicit none
  integer :: d, number
  call require_device()
  do d = 0, omp_get_num_devices() - 1
    !$omp target device(device_num: d) map(from: number)
    number = omp_get_device_num()
    !$omp end target
    call expect('the device', number, d)
  end do
  call finish()
end program
