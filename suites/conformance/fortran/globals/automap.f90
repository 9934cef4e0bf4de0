! An automap allocatable is mapped when it is allocated, and unmapped when it is deallocated.
! COVERS: declare-target.automap
! REQUIRES: separate-memory
! OPENMP: 6.0
include 'check.inc'
module state
  implicit none
  integer, allocatable, target :: table(:)
  !$omp declare target enter(automap: table)
end module

program automap
  use checks
  use state
  use omp_lib
  use iso_c_binding
  implicit none
  type(c_ptr) :: address
  call require_device()
  allocate (table(2))
  address = c_loc(table)
  call expect('presence after allocate', is_present(table(2)), .true.)
  table(:) = [11, 12]
  !$omp target update to(table)
  table(:) = 99
  !$omp target update from(table)
  call expect('table', table, [11, 12])
  deallocate (table)
  call expect('presence after deallocate', &
              omp_target_is_present(address, omp_get_default_device()), 0)
  call finish()
end program
