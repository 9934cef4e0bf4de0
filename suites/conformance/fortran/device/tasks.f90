! A task captures its firstprivate values when it is created, and has run by the next taskwait.
! COVERS: device.task
include 'check.inc'
program tasks
  use checks
  implicit none
  integer :: parts(3), total, i
  call require_device()
  parts = 0; total = 0
  !$omp target parallel num_threads(4) private(i) map(tofrom: parts, total)
  !$omp single
  do i = 1, 3
    !$omp task firstprivate(i) shared(parts)
    parts(i) = parts(i) + i * 10**i
    !$omp end task
  end do
  !$omp taskwait
  total = parts(1) + parts(2) + parts(3)
  !$omp end single
  !$omp end target parallel
  call expect('total', total, 3210)
  call finish()
end program
