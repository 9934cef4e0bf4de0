! A map clause without a type acts as to on enter data and as from on exit data.
! COVERS: map.type.default
! REQUIRES: separate-memory
! OPENMP: 5.2
include 'check.inc'
program default_types
  use checks
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp target enter data map(x)
  x = 21
  !$omp target map(alloc: x)
  x = x + 100
  !$omp end target
  !$omp target exit data map(x)
  call expect('x', x, 111)
  call expect('presence', is_present(x), .false.)
  call finish()
end program
