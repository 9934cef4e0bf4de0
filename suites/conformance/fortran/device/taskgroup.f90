! The end of a taskgroup waits for the descendants of its tasks, which are final if their parent is.
! COVERS: device.taskgroup, device.task.final
include 'check.inc'
program taskgroup
  use checks
  use omp_lib
  implicit none
  integer :: parts(3), total
  call require_device()
  parts = 0; total = 0
  !$omp target parallel num_threads(3) map(tofrom: parts, total)
  !$omp single
  !$omp taskgroup
  !$omp task shared(parts)
  !$omp task shared(parts)
  if (.not. omp_in_final()) parts(1) = 1
  !$omp end task
  !$omp end task
  !$omp task final(.true.) shared(parts)
  if (omp_in_final()) parts(2) = 20
  !$omp task shared(parts)
  if (omp_in_final()) parts(3) = 300
  !$omp end task
  !$omp end task
  !$omp end taskgroup
  total = parts(1) + parts(2) + parts(3)
  !$omp end single
  !$omp end target parallel
  call expect('total', total, 321)
  call finish()
end program
