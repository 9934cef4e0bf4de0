! The storage type allocates or releases, and never copies.
! COVERS: map.type.storage
! REQUIRES: separate-memory
! OPENMP: 6.0
include 'check.inc'
program storage_type
  use checks
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp target enter data map(storage: x)
  call expect('presence after enter data', is_present(x), .true.)
  !$omp target map(always, storage: x)
  x = 21
  !$omp end target
  !$omp target exit data map(storage: x)
  call expect('presence after exit data', is_present(x), .false.)
  call expect('x', x, 11)
  call finish()
end program
