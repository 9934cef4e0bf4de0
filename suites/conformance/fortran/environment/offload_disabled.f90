! With offloading disabled the host is the only device, and a region works on the host's data.
! COVERS: env.target-offload.disabled
! OPENMP: 5.0
! FALLBACK: it disables offloading
! RUN: %build && env OMP_TARGET_OFFLOAD=disabled %run
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: a(1)
  a = 11
  !$omp target map(to: a)
  a(1) = 22
  !$omp end target
  call expect('devices', omp_get_num_devices(), 0)
  call expect('a', a, [22])
  call finish()
end program
