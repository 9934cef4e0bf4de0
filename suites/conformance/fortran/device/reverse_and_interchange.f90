! A reversed loop runs from its last iteration to its first, and interchanged loops change places.
! COVERS: device.reverse, device.interchange
! OPENMP: 6.0
! NEVER-PASSED: no bundled Fortran compiler has these constructs
include 'check.inc'
program reverse_and_interchange
  use checks
  implicit none
  integer :: number, order(6), next, i, j
  call require_device()
  number = 0; order = 0; next = 0
  !$omp target map(tofrom: number, order, next)
  !$omp reverse
  do i = 1, 8, 3
    number = 10 * number + i
  end do
  !$omp interchange
  do i = 1, 2
    do j = 1, 3
      next = next + 1
      order(next) = 10 * i + j
    end do
  end do
  !$omp end target
  call expect('number', number, 741)
  call expect('order', order, [11, 21, 12, 22, 13, 23])
  call finish()
end program
