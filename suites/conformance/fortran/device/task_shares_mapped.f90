! A task with no clause for a variable shares it if the whole team does, as with one that is mapped.
! COVERS: device.task.shared
include 'check.inc'
program task_shares_mapped
  use checks
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp target parallel num_threads(2) map(tofrom: x)
  !$omp single
  !$omp task
  x = x + 100
  !$omp end task
  !$omp end single
  !$omp end target parallel
  call expect('x', x, 111)
  call finish()
end program
