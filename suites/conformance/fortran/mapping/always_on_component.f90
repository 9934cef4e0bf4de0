! A map with always copies the component that it names, and no other.
! COVERS: map.struct.always
! REQUIRES: separate-memory
include 'check.inc'
program always_on_component
  use checks
  implicit none
  type :: triple
    integer :: a, b, c
  end type
  type(triple) :: t
  call require_device()
  t = triple(11, 12, 13)
  !$omp target data map(tofrom: t)
  t = triple(21, 22, 23)
  !$omp target data map(always, to: t%b)
  !$omp end target data
  !$omp end target data
  call expect('t', [t%a, t%b, t%c], [11, 22, 13])
  call finish()
end program
