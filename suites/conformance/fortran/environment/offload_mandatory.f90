! Under mandatory offloading, a region for a device that does not exist ends the program.
! COVERS: env.target-offload.mandatory
! OPENMP: 5.0
! RUN: %build && env OMP_TARGET_OFFLOAD=mandatory %run
! RUN: env OMP_TARGET_OFFLOAD=mandatory %run-aborts missing
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: x, device
  call require_device()
  device = merge(0, omp_get_num_devices() + 5, command_argument_count() == 0)
  !$omp target map(from: x) device(device)
  x = 22
  !$omp end target
  call expect('x', x, 22)
  call finish()
end program
