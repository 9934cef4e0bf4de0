! A data construct or an update whose if clause is false neither maps, copies nor unmaps.
! COVERS: map.if-clause, update.if-clause
! REQUIRES: separate-memory
include 'check.inc'
program if_false
  use checks
  implicit none
  integer :: x
  logical :: never
  call require_device()
  never = command_argument_count() > 0
  x = 11
  !$omp target enter data map(to: x) if(never)
  !$omp target data map(to: x) if(never)
  call expect('presence', is_present(x), .false.)
  !$omp end target data
  !$omp target enter data map(to: x) if(.not. never)
  x = 21
  !$omp target update to(x) if(never)
  !$omp target update from(x) if(never)
  !$omp target exit data map(from: x) if(never)
  call expect('x after the false clauses', x, 21)
  !$omp target exit data map(from: x) if(.not. never)
  call expect('x', x, 11)
  call finish()
end program
