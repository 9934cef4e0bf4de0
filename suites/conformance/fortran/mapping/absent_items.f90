! Exit data and update pass over an item that is not present, and still copy the others.
! COVERS: map.exit.absent, update.absent
! REQUIRES: separate-memory
include 'check.inc'
program absent_items
  use checks
  implicit none
  integer :: absent, mapped
  call require_device()
  absent = 11; mapped = 12
  !$omp target enter data map(to: mapped)
  mapped = 22
  !$omp target update to(absent, mapped)
  mapped = 32
  !$omp target update from(absent, mapped)
  call expect('after the updates', [absent, mapped], [11, 22])
  mapped = 42
  !$omp target exit data map(from: absent, mapped)
  call expect('after exit data', [absent, mapped], [11, 22])
  call expect('presence', is_present(absent) .or. is_present(mapped), .false.)
  call finish()
end program
