! Dispatch calls the variant unless novariants forbids it, with its device as the default and a
! need_device_ptr argument translated.
! COVERS: dispatch.variant, dispatch.device, dispatch.need-device-ptr
! OPENMP: 5.1
! REQUIRES: several-devices, separate-memory
! NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
include 'check.inc'

module routines
  use, intrinsic :: iso_c_binding
  use omp_lib
  type(c_ptr) :: received
  integer :: device_seen
contains
  subroutine dispatched(memory)
    type(c_ptr), value :: memory
    received = memory
    device_seen = omp_get_default_device()
  end subroutine
  subroutine base(memory)
    type(c_ptr), value :: memory
    !$omp declare variant(dispatched) match(construct={dispatch}) adjust_args(need_device_ptr: memory)
    received = memory
    device_seen = -1
  end subroutine
end module

program main
  use checks
  use routines
  implicit none
  integer, target :: x = 11
  call require_device()
  !$omp target enter data map(to: x) device(1)
  !$omp dispatch device(1)
  call base(c_loc(x))
  call expect('device', device_seen, 1)
  call expect('translated', c_associated(received, omp_get_mapped_ptr(c_loc(x), 1)), .true.)
  !$omp dispatch novariants(.true.)
  call base(c_loc(x))
  call expect('device without variants', device_seen, -1)
  call expect('default afterwards', omp_get_default_device(), 0)
  call finish()
end program
