! Inside use_device_addr, the address of an allocatable or a pointer is one that routines can copy
! from.
! COVERS: map.use-device-addr.allocatable, map.use-device-addr.pointer
! REQUIRES: separate-memory
! OPENMP: 5.1
include 'check.inc'
program use_device_addr_in_copy
  use checks
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  call require_device()
  call check()
  call finish()
contains
  subroutine check()
    integer, allocatable, target :: a(:)
    integer, pointer :: p(:)
    type(c_ptr) :: copies(2)
    allocate (a(2), source=[11, 12])
    allocate (p(2), source=[21, 22])
    !$omp target data map(to: a, p)
    a = 0; p = 0
    !$omp target data use_device_addr(a, p)
    copies = [c_loc(a), c_loc(p)]
    !$omp end target data
    call expect('the copy of a', fetch(copies(1)), [11, 12])
    call expect('the copy of p', fetch(copies(2)), [21, 22])
    !$omp end target data
    deallocate (p)
  end subroutine

  function fetch(memory)
    type(c_ptr) :: memory
    integer :: fetch(2)
    integer, target :: seen(2)
    call expect('status', omp_target_memcpy(c_loc(seen), memory, c_sizeof(seen), 0_c_size_t, &
                0_c_size_t, omp_get_initial_device(), omp_get_default_device()), 0)
    fetch = seen
  end function
end program
