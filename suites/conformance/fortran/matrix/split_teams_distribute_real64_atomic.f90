! No atomic update is lost in a split construct, for real(8).
! Written by generate-matrix.
! COVERS: combined.atomic, combined.equivalent
include 'check.inc'

program main
  use checks
  implicit none
  integer, parameter :: n = 1000
  real(8) :: input(n), bits(n), output(n)
  real(8) :: total, host_total
  real(8) :: doubled, host_doubled
  integer :: i

  call require_device()
  input = 1
  input(7::199) = 2
  bits = 0
  bits(9::199) = [1, 2, 4, 8, 16]
  total = 5
  host_total = 5
  doubled = 3
  host_doubled = 3

  !$omp target &
  !$omp   map(to : input, bits) &
  !$omp   map(from : output) &
  !$omp   map(tofrom : total) &
  !$omp   map(tofrom : doubled)
  !$omp teams
  !$omp distribute
  do i = 1, n
    output(i) = input(i) + bits(n + 1 - i)
    !$omp atomic
    total = total + input(i)
    !$omp atomic
    doubled = doubled * input(i)
  end do
  !$omp end teams
  !$omp end target

  do i = 1, n
    host_total = host_total + input(i)
    host_doubled = host_doubled * input(i)
  end do
  call expect('wrong elements', count(output /= input + bits(n:1:-1)), 0)
  call expect('total', dble(total), dble(host_total))
  call expect('doubled', dble(doubled), dble(host_doubled))
  call finish()
end program
