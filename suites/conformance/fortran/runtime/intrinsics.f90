! Reductions, string intrinsics and real functions give the host's results on the device: integers
! exactly, and reals to a relative error of 1e-5.
! COVERS: fortran.runtime.reductions, fortran.runtime.characters, fortran.runtime.math
! RUN: %build && %run
! RUN: %build -O0 && %run
include 'check.inc'
subroutine evaluate(a, x, word, n, r)
  implicit none
  !$omp declare target
  integer :: a(4), n(10)
  real :: x(3), r(12)
  character(6) :: word
  n(1) = sum(a); n(2) = product(a(1:4:2)); n(3) = maxval(a, mask=a < 7); n(4) = minval(a)
  n(5) = count(a > 0); n(6) = merge(1, 2, any(a > 6)); n(7) = merge(1, 2, all(a > 0))
  n(8) = merge(1, 2, word == 'abab'); n(9) = index(word, 'ab', back=.true.)
  n(10) = len(trim(word) // 'c')
  r(1) = sum(x); r(2) = maxval(x); r(3) = dot_product(x, a(1:3)); r(4) = modulo(-x(2), x(3))
  r(5) = mod(-x(2), x(3)); r(6) = sin(x(1)); r(7) = x(2)**a(1); r(8) = x(2)**x(1)
  r(9) = gamma(x(2)); r(10) = erf(x(1)); r(11) = hypot(x(1), x(2)); r(12) = real(exp(dble(x(1))))
end subroutine

program intrinsics
  use checks
  implicit none
  integer :: a(4), n(10), host_n(10)
  real :: x(3), r(12), host_r(12)
  character(6) :: word
  a = [3, -5, 7, 2]; x = [0.5, 2.75, 1.25]; word = 'abab'
  call evaluate(a, x, word, host_n, host_r)
  !$omp target map(to: a, x, word) map(from: n, r)
  call evaluate(a, x, word, n, r)
  !$omp end target
  call expect('the integers', n, host_n)
  call expect('the reals that are within the tolerance', count(abs(r / host_r - 1) < 1e-5), 12)
  call finish()
end program
