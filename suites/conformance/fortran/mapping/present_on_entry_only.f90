! With present, an update copies as usual, and a data region does not check again when it ends.
! COVERS: map.present.entry-only, update.present.hit
! REQUIRES: separate-memory
! OPENMP: 5.1
include 'check.inc'
program present_on_entry_only
  use checks
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp target enter data map(to: x)
  !$omp target data map(present, alloc: x)
  x = 21
  !$omp target update to(present: x)
  x = 31
  !$omp target update from(present: x)
  !$omp target exit data map(delete: x)
  !$omp end target data
  call expect('x', x, 21)
  call expect('presence', is_present(x), .false.)
  call finish()
end program
