! An item is copied back and removed by the exit that matches its first entry; delete removes it
! at once and copies nothing.
! COVERS: map.reference-count, map.type.enter-data, map.type.exit-data, map.type.delete
! REQUIRES: separate-memory
include 'check.inc'
program reference_count
  use checks
  implicit none
  integer :: counted(2), deleted(2), i
  call require_device()
  counted = [11, 12]; deleted = [13, 14]
  do i = 1, 3
    !$omp target enter data map(to: counted, deleted)
  end do
  !$omp target
  counted(2) = 22
  deleted(2) = 24
  !$omp end target

  !$omp target exit data map(release: counted) map(delete: deleted)
  call expect('presence after delete', is_present(deleted(1)), .false.)
  call expect('deleted', deleted, [13, 14])
  !$omp target exit data map(from: counted)
  call expect('presence after two exits', is_present(counted(1)), .true.)
  call expect('counted after two exits', counted, [11, 12])
  !$omp target exit data map(from: counted)
  call expect('presence after three exits', is_present(counted(1)), .false.)
  call expect('counted after three exits', counted, [11, 22])
  call finish()
end program
