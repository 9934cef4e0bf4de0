! The predefined allocators give memory in a region, and omp_free takes it back.
! COVERS: device.allocator
! OPENMP: 5.1
module needs
  !$omp requires dynamic_allocators
end module

include 'check.inc'
program allocators
  use checks
  use needs
  use omp_lib
  use, intrinsic :: iso_c_binding, only: c_f_pointer, c_ptr, c_size_t
  implicit none
  integer :: seen(2)
  call require_device()
  !$omp target map(from: seen)
  block
    type(c_ptr) :: first, second
    integer, pointer :: one, other
    first = omp_alloc(4_c_size_t, omp_default_mem_alloc)
    second = omp_alloc(4_c_size_t, omp_pteam_mem_alloc)
    call c_f_pointer(first, one)
    call c_f_pointer(second, other)
    one = 11
    other = 22
    seen(1) = one
    seen(2) = other
    call omp_free(first, omp_default_mem_alloc)
    call omp_free(second, omp_pteam_mem_alloc)
  end block
  !$omp end target
  call expect('seen', seen, [11, 22])
  call finish()
end program
