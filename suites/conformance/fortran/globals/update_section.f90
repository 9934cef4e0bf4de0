! An update of a section of a declare target array copies that section and nothing else.
! COVERS: declare-target.update.section
! REQUIRES: separate-memory
include 'check.inc'
module state
  implicit none
  integer :: table(3) = [11, 12, 13]
  !$omp declare target(table)
end module

program update_section
  use checks
  use state
  implicit none
  call require_device()
  table = [21, 22, 23]
  !$omp target update to(table(3:3))
  !$omp target update from(table)
  call expect('the device''s table', table, [11, 12, 23])
  call finish()
end program
