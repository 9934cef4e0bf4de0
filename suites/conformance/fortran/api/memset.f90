! Both forms of omp_target_memset fill exactly the bytes that they are given.
! COVERS: api.memset, api.memset-async
! OPENMP: 6.0
! REQUIRES: separate-memory
include 'check.inc'

program main
  use checks
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  integer(c_int), target :: a(4) = [11, 12, 13, 14]
  type(c_ptr) :: start
  call require_device()
  !$omp target data map(tofrom: a)
  start = omp_target_memset(omp_get_mapped_ptr(c_loc(a(1)), 0), 255, 4_c_size_t, 0)
  start = omp_target_memset_async(omp_get_mapped_ptr(c_loc(a(3)), 0), 0, 4_c_size_t, 0, 0)
  !$omp taskwait
  !$omp end target data
  call expect('a', a, [-1, 12, 0, 14])
  call finish()
end program
