! An unrolled loop runs each iteration once, in order.
! COVERS: device.unroll
! OPENMP: 5.1
include 'check.inc'
program unroll
  use checks
  implicit none
  integer :: number, last, i
  call require_device()
  number = 0; last = 14
  !$omp target map(tofrom: number)
  !$omp unroll
  do i = 2, last, 2
    number = 10 * number + i / 2
  end do
  !$omp end target
  call expect('number', number, 1234567)
  call finish()
end program
