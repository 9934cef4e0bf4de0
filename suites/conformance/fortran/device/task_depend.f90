! Tasks follow their dependences.
! COVERS: device.task.depend
include 'check.inc'
program task_depend
  use checks
  implicit none
  integer :: number, digit
  call require_device()
  number = 0
  !$omp target parallel num_threads(4) private(digit) map(tofrom: number)
  !$omp single
  do digit = 1, 5
    !$omp task firstprivate(digit) shared(number) depend(inout: number)
    number = 10 * number + digit
    !$omp end task
  end do
  !$omp end single
  !$omp end target parallel
  call expect('number', number, 12345)
  call finish()
end program
