! Target data regions run on the host and nest across calls, and only the outermost copies, with
! the bounds that it began with.
! COVERS: map.data-region.nested, map.data-region.on-host, map.data-region.items
! REQUIRES: separate-memory
include 'check.inc'
program nested_data_regions
  use checks
  use omp_lib
  implicit none
  integer :: a(3), last
  call require_device()
  a = [11, 12, 13]; last = 2
  !$omp target data map(tofrom: a(1:last))
  call expect('on the host', omp_is_initial_device(), .true.)
  a = [21, 22, 23]; last = 3
  call add(a)
  call expect('a after the inner region', a, [21, 22, 23])
  !$omp end target data
  call expect('a', a, [11, 23, 23])
  call expect('presence', is_present(a(1)), .false.)
  call finish()
contains
  subroutine add(pair)
    integer :: pair(2)
    !$omp target data map(tofrom: pair)
    !$omp target
    pair(2) = pair(2) + pair(1)
    !$omp end target
    !$omp end target data
  end subroutine
end program
