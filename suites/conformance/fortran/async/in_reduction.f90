! Regions take part in the task reduction of the taskgroup around them.
! COVERS: launch.in-reduction
! OPENMP: 5.0
include 'check.inc'
program in_reduction
  use checks
  implicit none
  integer :: total, i
  call require_device()
  total = 11
  !$omp parallel num_threads(2)
  !$omp single
  !$omp taskgroup task_reduction(+: total)
  do i = 1, 4
    !$omp target in_reduction(+: total) firstprivate(i)
    total = total + 100 * i
    !$omp end target
  end do
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  call expect('total', total, 1011)
  call finish()
end program
