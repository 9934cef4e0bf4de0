! Under unified_shared_memory, which implies unified_address, a region follows a host address that no
! clause has mapped, and a device address that no clause has named.
! COVERS: map.unified-shared-memory, requires.unified-address
! OPENMP: 5.1
program main
  use, intrinsic :: iso_c_binding
  use omp_lib
  implicit none
  !$omp requires unified_shared_memory
  integer, target :: x
  type(c_ptr) :: addresses(2)
  x = 11
  addresses = [c_loc(x), omp_target_alloc(4_c_size_t, 0)]
  !$omp target map(to: addresses)
  call follow(addresses)
  !$omp end target
  print '(a, i0, a)', 'x is ', x, ', expected 111'
  if (x /= 111) stop 1
contains
  subroutine follow(addresses)
    !$omp declare target
    type(c_ptr) :: addresses(2)
    integer, pointer :: on_host, on_device
    call c_f_pointer(addresses(1), on_host)
    call c_f_pointer(addresses(2), on_device)
    on_device = on_host + 100
    on_host = on_device
  end subroutine
end program
