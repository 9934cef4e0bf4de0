! Mapping an array of derived type maps the allocatable component of every element.
! COVERS: map.fortran.component.array
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program ragged_array
  use checks
  implicit none
  type :: row
    integer, allocatable :: values(:)
  end type
  type(row), allocatable :: rows(:)
  integer :: i
  call require_device()
  allocate (rows(3))
  do i = 1, 3
    allocate (rows(i)%values(i), source=10 + i)
  end do
  !$omp target data map(tofrom: rows)
  !$omp target map(tofrom: rows)
  do i = 1, 3
    rows(i)%values(i) = rows(i)%values(1) + 100 * size(rows(i)%values)
  end do
  !$omp end target
  call expect('values while present', [(rows(i)%values, i = 1, 3)], [11, 12, 12, 13, 13, 13])
  !$omp end target data
  call expect('values', [(rows(i)%values, i = 1, 3)], [111, 12, 212, 13, 13, 313])
  call expect('presence afterwards', is_present(rows(3)%values(1)), .false.)
  call finish()
end program
