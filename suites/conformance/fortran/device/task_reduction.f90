! A task reduction gathers what each task that takes part adds.
! COVERS: device.task.reduction
! OPENMP: 5.0
include 'check.inc'
program task_reduction
  use checks
  implicit none
  integer :: total, i
  call require_device()
  total = 1000
  !$omp target parallel num_threads(4) private(i) map(tofrom: total)
  !$omp single
  !$omp taskgroup task_reduction(+: total)
  do i = 1, 10
    !$omp task in_reduction(+: total) firstprivate(i)
    total = total + i
    !$omp end task
  end do
  !$omp end taskgroup
  !$omp end single
  !$omp end target parallel
  call expect('total', total, 1055)
  call finish()
end program
