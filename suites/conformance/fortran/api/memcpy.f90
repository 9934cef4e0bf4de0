! omp_target_memcpy moves bytes at the given offsets to and from memory that a region can use
! through is_device_ptr.
! COVERS: api.alloc, api.free, api.memcpy, launch.is-device-ptr
! OPENMP: 5.1
include 'check.inc'
program memcpy
  use checks
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  integer(c_int), target :: a(4)
  integer(c_size_t), parameter :: word = c_sizeof(0_c_int)
  type(c_ptr) :: memory
  integer :: device, host, status
  call require_device()
  device = omp_get_default_device(); host = omp_get_initial_device()
  a = [11, 12, 13, 14]
  memory = omp_target_alloc(3 * word, device)
  status = omp_target_memcpy(memory, c_loc(a), 3 * word, 0 * word, word, device, host)
  call expect('status of the copy in', status, 0)
  !$omp target is_device_ptr(memory)
  block
    integer(c_int), pointer :: view(:)
    call c_f_pointer(memory, view, [3])
    view(3) = view(1) + 100
  end block
  !$omp end target
  status = omp_target_memcpy(c_loc(a), memory, word, word, 2 * word, host, device)
  call expect('status of the copy out', status, 0)
  call expect('a', a, [11, 112, 13, 14])
  call omp_target_free(memory, device)
  call finish()
end program
