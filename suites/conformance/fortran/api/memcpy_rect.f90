! omp_target_memcpy_rect moves a block of a matrix, whose dimensions are given in the order of C.
! COVERS: api.memcpy-rect
! OPENMP: 5.1
include 'check.inc'
program memcpy_rect
  use checks
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  integer(c_int), target :: matrix(4, 3), seen(4)
  integer(c_size_t), parameter :: word = c_sizeof(0_c_int)
  integer(c_size_t) :: volume(2) = [2, 2], origin(2) = 0, corner(2) = [1, 2], whole(2) = [3, 4]
  type(c_ptr) :: memory
  integer :: device, host, i, j
  call require_device()
  device = omp_get_default_device(); host = omp_get_initial_device()
  matrix = reshape([((10 * j + i, i = 1, 4), j = 1, 3)], [4, 3])
  memory = omp_target_alloc(4 * word, device)
  call expect('status of the copy in', &
              omp_target_memcpy_rect(memory, c_loc(matrix), word, 2, volume, origin, corner, &
                                     volume, whole, device, host), 0)
  call expect('status of the copy out', &
              omp_target_memcpy(c_loc(seen), memory, 4 * word, 0 * word, 0 * word, host, device), 0)
  call expect('the block', seen, [23, 24, 33, 34])
  call omp_target_free(memory, device)
  call finish()
end program
