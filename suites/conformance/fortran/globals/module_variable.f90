! A declare target module variable has a device copy with its initial value, which only an update
! brings into step with the host's.
! COVERS: declare-target.enter, declare-target.enter.infinite-count
! REQUIRES: separate-memory
include 'check.inc'
module state
  implicit none
  integer :: table(3) = [11, 12, 13]
  !$omp declare target(table)
contains
  subroutine bump(i)
    !$omp declare target
    integer, value :: i
    table(i) = table(i) + 100
  end subroutine
end module

program module_variable
  use checks
  use state
  implicit none
  call require_device()
  table = [21, 22, 23]
  !$omp target map(tofrom: table)
  call bump(1)
  call bump(3)
  !$omp end target
  call expect('table after the region', table, [21, 22, 23])
  !$omp target exit data map(delete: table)
  !$omp target update from(table)
  call expect('table after the update', table, [111, 12, 113])
  call finish()
end program
