! Inside use_device_addr an array is its device copy, which has_device_addr accepts.
! COVERS: map.use-device-addr, launch.has-device-addr
! REQUIRES: separate-memory
! OPENMP: 5.1
include 'check.inc'
program use_device_addr
  use checks
  implicit none
  integer :: a(3)
  call require_device()
  a = [11, 12, 13]
  !$omp target data map(tofrom: a)
  !$omp target data use_device_addr(a)
  call raise_last(a)
  !$omp end target data
  call expect('a while present', a, [11, 12, 13])
  !$omp end target data
  call expect('a', a, [11, 12, 113])
  call finish()
contains
  subroutine raise_last(v)
    integer :: v(:)
    !$omp target has_device_addr(v)
    v(size(v)) = v(size(v)) + 100
    !$omp end target
  end subroutine
end program
