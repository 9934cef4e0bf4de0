! Values are copied to and from a combined construct, for real(8).
! Written by generate-matrix.
! COVERS: combined.copy, combined.equivalent
include 'check.inc'

program main
  use checks
  implicit none
  integer, parameter :: n = 1000
  real(8) :: input(n), bits(n), output(n)
  integer :: i

  call require_device()
  input = 1
  input(7::199) = 2
  bits = 0
  bits(9::199) = [1, 2, 4, 8, 16]

  !$omp target simd &
  !$omp   map(to : input, bits) &
  !$omp   map(from : output)
  do i = 1, n
    output(i) = input(i) + bits(n + 1 - i)
  end do

  do i = 1, n
  end do
  call expect('wrong elements', count(output /= input + bits(n:1:-1)), 0)
  call finish()
end program
