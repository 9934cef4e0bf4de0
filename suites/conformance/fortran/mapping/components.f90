! Components of one variable move by their own map types, and those not named are left alone.
! COVERS: map.struct.members, map.struct.nested
! REQUIRES: separate-memory
include 'check.inc'
program components
  use checks
  implicit none
  type :: pair
    integer :: left, right
  end type
  type :: record
    integer :: head, input, between
    type(pair) :: inner
    integer :: list(3)
  end type
  type(record) :: r
  call require_device()
  r = record(11, 12, 13, pair(14, 15), [16, 17, 18])
  !$omp target map(to: r%input) map(from: r%inner%right) map(tofrom: r%list(2:3))
  r%inner%right = r%input + 100
  r%list(3) = r%list(2) + 100
  r%input = 22
  !$omp end target
  call expect('the scalars', [r%head, r%input, r%between, r%inner%left, r%inner%right], &
              [11, 12, 13, 14, 112])
  call expect('r%list', r%list, [16, 17, 117])
  call finish()
end program
