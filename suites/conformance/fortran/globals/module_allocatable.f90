! Once a declare target allocatable is mapped with always, device routines see its bounds and data.
! COVERS: declare-target.fortran.allocatable
! REQUIRES: separate-memory
! OPENMP: 5.1
include 'check.inc'
module state
  implicit none
  integer, allocatable :: table(:)
  !$omp declare target(table)
contains
  subroutine bump_last()
    !$omp declare target
    table(ubound(table, 1)) = table(lbound(table, 1)) + 100
  end subroutine
end module

program module_allocatable
  use checks
  use state
  implicit none
  call require_device()
  allocate (table(4:6), source=[11, 12, 13])
  !$omp target enter data map(always, to: table)
  !$omp target
  call bump_last()
  !$omp end target
  call expect('table after the region', table, [11, 12, 13])
  !$omp target update from(table)
  call expect('table after the update', table, [11, 12, 111])
  call finish()
end program
