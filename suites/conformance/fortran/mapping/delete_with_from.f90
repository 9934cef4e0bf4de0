! With from, the delete modifier copies an item back and removes it whatever its count.
! COVERS: map.modifier.delete
! REQUIRES: separate-memory
! OPENMP: 6.0
include 'check.inc'
program delete_with_from
  use checks
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp target enter data map(to: x)
  !$omp target enter data map(to: x)
  x = 21
  !$omp target exit data map(delete, from: x)
  call expect('presence', is_present(x), .false.)
  call expect('x', x, 11)
  call finish()
end program
