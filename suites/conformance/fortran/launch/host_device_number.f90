! Constructs given the host's device number run on the host and leave the devices alone.
! COVERS: launch.device-clause.host
! OPENMP: 5.1
! REQUIRES: separate-memory
include 'check.inc'
program host_device_number
  use checks
  use omp_lib
  implicit none
  integer :: host, x
  call require_device()
  host = omp_get_initial_device(); x = 11
  !$omp target enter data device(host) map(to: x)
  call expect('presence on the default device', is_present(x), .false.)
  !$omp target device(host) map(to: x)
  x = x + 100
  !$omp end target
  !$omp target exit data device(host) map(from: x)
  call expect('x', x, 111)
  call finish()
end program
