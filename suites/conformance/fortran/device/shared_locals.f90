! A local variable that a parallel region shares is one object for its team.
! COVERS: device.globalisation
include 'check.inc'
module sums
  implicit none
contains
  integer function sum_of_multiples(factor) result(total)
    !$omp declare target
    integer, value :: factor
    integer :: multiples(40), i
    !$omp parallel do num_threads(5)
    do i = 1, 40
      multiples(i) = factor * i
    end do
    total = 0
    do i = 1, 40
      total = total + multiples(i)
    end do
  end function
end module

program shared_locals
  use checks
  use sums
  implicit none
  integer :: totals(4), row
  call require_device()
  !$omp target teams distribute num_teams(2) map(from: totals)
  do row = 1, 4
    totals(row) = sum_of_multiples(row)
  end do
  call expect('totals', totals, [820, 1640, 2460, 3280])
  call finish()
end program
