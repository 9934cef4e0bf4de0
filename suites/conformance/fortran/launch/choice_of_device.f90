! A region runs on the device that its clause names, or else on the default device.
! COVERS: launch.device-clause, launch.default-device
! REQUIRES: separate-memory, several-devices
include 'check.inc'
program choice_of_device
  use checks
  use omp_lib
  implicit none
  integer :: x, seen, d
  call require_device()
  do d = 0, 1
    x = 11 + d
    !$omp target enter data device(d) map(to: x)
  end do
  x = 33
  do d = 0, 1
    call omp_set_default_device(d)
    !$omp target map(to: x) map(from: seen)
    seen = x
    !$omp end target
    call expect('x on the default device', seen, 11 + d)
    !$omp target device(1 - d) map(to: x) map(from: seen)
    seen = x
    !$omp end target
    call expect('x on the other device', seen, 12 - d)
  end do
  !$omp target exit data device(0) map(delete: x)
  !$omp target exit data device(1) map(delete: x)
  call finish()
end program
