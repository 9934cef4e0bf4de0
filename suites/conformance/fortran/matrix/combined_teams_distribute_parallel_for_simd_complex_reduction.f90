! Each reduction operator works on a combined construct, for complex(8).
! Written by generate-matrix.
! COVERS: combined.reduction.operators, combined.equivalent
! OPENMP: 5.0
include 'check.inc'

program main
  use checks
  implicit none
  integer, parameter :: n = 1000
  complex(8) :: input(n), bits(n), output(n)
  complex(8) :: total, host_total
  complex(8) :: doubled, host_doubled
  integer :: i

  call require_device()
  input = 1
  input(7::199) = (1, 1)
  bits = 0
  bits(9::199) = [1, 2, 4, 8, 16]
  total = 5
  host_total = 5
  doubled = 3
  host_doubled = 3

  !$omp target teams distribute parallel do simd &
  !$omp   map(to : input, bits) &
  !$omp   map(from : output) &
  !$omp   map(tofrom : total) &
  !$omp   map(tofrom : doubled) &
  !$omp   reduction(+ : total) &
  !$omp   reduction(* : doubled) &
  !$omp   num_teams(3)
  do i = 1, n
    output(i) = input(i) + bits(n + 1 - i)
    total = total + input(i)
    doubled = doubled * input(i)
  end do

  do i = 1, n
    host_total = host_total + input(i)
    host_doubled = host_doubled * input(i)
  end do
  call expect('wrong elements', count(output /= input + bits(n:1:-1)), 0)
  call expect('total', dble(total), dble(host_total))
  call expect('doubled', dble(doubled), dble(host_doubled))
  call expect('imaginary part of total', aimag(total), aimag(host_total))
  call expect('imaginary part of doubled', aimag(doubled), aimag(host_doubled))
  call finish()
end program
