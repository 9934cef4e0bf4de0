! Deferred regions that one construct makes, each with another section of an array, keep their own.
! COVERS: async.nowait.sections
! REQUIRES: separate-memory
include 'check.inc'
program deferred_sections
  use checks
  implicit none
  integer :: table(2, 24), column, i
  call require_device()
  table = reshape([(i, i = 1, 48)], [2, 24])
  do column = 1, 24
    !$omp target nowait map(tofrom: table(:, column))
    table(2, column) = table(1, column) + 100
    !$omp end target
  end do
  !$omp taskwait
  call expect('the second row', table(2, :), [(99 + 2 * i, i = 1, 24)])
  call finish()
end program
