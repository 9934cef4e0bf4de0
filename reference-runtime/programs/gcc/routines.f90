! Fortran's spellings of the device routines answer for this runtime's devices.
! REQUIRES: gcc
! RUN: %build && env OFFCHECK_HOST_DEVICES=3 %run
program routines
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  integer, target :: x
  if (any([omp_get_num_devices(), omp_get_initial_device(), omp_get_device_num()] /= 3)) stop 1
  !$omp target device(2) map(from: x)
  x = omp_get_device_num()
  !$omp end target
  if (x /= 2) stop 2

  !$omp target enter data map(to: x) device(1)
  !$omp target enter data map(to: x) device(2)
  if (omp_pause_resource(omp_pause_hard, 3) /= 0) stop 3
  if (omp_pause_resource(omp_pause_hard, 4) == 0) stop 4
  if (omp_pause_resource(omp_pause_hard, 1) /= 0) stop 5
  if (omp_target_is_present(c_loc(x), 1) /= 0) stop 6
  if (omp_target_is_present(c_loc(x), 2) == 0) stop 7
  if (omp_pause_resource_all(omp_pause_hard) /= 0) stop 8
  if (omp_target_is_present(c_loc(x), 2) /= 0) stop 9
end program
