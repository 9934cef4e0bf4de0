! Any element of a mapped section is present and no other; a soft pause keeps it; and the host can use
! its own memory.
! COVERS: api.is-present, api.pause.soft, api.is-accessible
! OPENMP: 5.1
! REQUIRES: separate-memory
include 'check.inc'

program main
  use checks
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  integer, target :: a(4) = [11, 12, 13, 14]
  integer :: i
  call require_device()
  !$omp target enter data map(to: a(2:3))
  a = 0
  i = omp_pause_resource(omp_pause_soft, 0)
  call expect('presence', [(merge(1, 0, is_present(a(i))), i = 1, 4)], [0, 1, 1, 0])
  !$omp target exit data map(from: a(2:3))
  call expect('a', a, [0, 12, 13, 0])
  call expect('accessible', omp_target_is_accessible(c_loc(a), 16_c_size_t, omp_get_initial_device()) /= 0, .true.)
  call finish()
end program
