! Array assignment on the device works for any stride, for sides that overlap, for a scalar value,
! for strings of different lengths and for a plain derived type.
! COVERS: fortran.runtime.assignment
! RUN: %build && %run
! RUN: %build -O0 && %run
include 'check.inc'
program assignment
  use checks
  implicit none
  type pair
    integer :: first, second
  end type
  integer :: a(6), b(3, 4), c(2, 2), i
  character(5) :: long(2)
  character(2) :: short(2)
  type(pair) :: pairs(3)
  a = [11, 12, 13, 14, 15, 16]
  b = reshape([(i, i = 21, 32)], [3, 4])
  long = 'xxxxx'; short = ['ab', 'cd']
  pairs = [pair(1, 2), pair(3, 4), pair(5, 6)]
  !$omp target map(tofrom: a, b, c, long, short, pairs)
  a = a(6:1:-1)
  a(2:4) = a(1:3)
  c = b(1:3:2, 4:1:-3)
  b(2, :) = 77
  long = short
  pairs(1:2) = pairs(3:2:-1)
  !$omp end target
  call expect('a', a, [16, 16, 15, 14, 12, 11])
  call expect('c', [c], [30, 32, 21, 23])
  call expect('b', [b], [21, 77, 23, 24, 77, 26, 27, 77, 29, 30, 77, 32])
  call expect('the strings are padded', long(1) // long(2) == 'ab   cd   ', .true.)
  call expect('pairs', [pairs%first, pairs%second], [5, 3, 5, 6, 4, 6])
  call finish()
end program
