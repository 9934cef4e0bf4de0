! A region for omp_invalid_device ends the program.
! COVERS: error.invalid-device.target
! OPENMP: 5.2
! NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
! RUN: %build && %run && %run-aborts invalid
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: x, device
  call require_device()
  device = merge(0, omp_invalid_device, command_argument_count() == 0)
  !$omp target map(from: x) device(device)
  x = 22
  !$omp end target
  call expect('x', x, 22)
  call finish()
end program
