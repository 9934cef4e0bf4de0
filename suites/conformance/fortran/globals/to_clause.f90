! The to clause declares a variable and a recursive function, which the host can still use.
! COVERS: declare-target.to, declare-target.procedure
! REQUIRES: separate-memory
include 'check.inc'
module sums
  implicit none
  integer :: base = 100
  !$omp declare target to(base)
contains
  recursive integer function sum_to(n) result(total)
    integer, value :: n
    !$omp declare target to(sum_to)
    total = base
    if (n > 0) total = n + sum_to(n - 1)
  end function
end module

program to_clause
  use checks
  use sums
  implicit none
  integer :: n
  call require_device()
  n = 4; base = 200
  !$omp target map(tofrom: n)
  n = sum_to(n)
  !$omp end target
  call expect('the sums on the device and the host', [n, sum_to(3)], [110, 206])
  call finish()
end program
