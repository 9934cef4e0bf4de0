! Data that C code has mapped is present for Fortran code, and the reverse.
! COVERS: image.mixed-languages
! REQUIRES: separate-memory
! RUN: %compile -c %S/Inputs/enter_and_exit.c -o %t.o
! RUN: %build %t.o
! RUN: %run
include 'check.inc'
program mixed_with_c
  use checks
  use iso_c_binding
  implicit none
  interface
    subroutine enter_pair(pair) bind(c)
      import :: c_int
      integer(c_int) :: pair(2)
    end subroutine
    subroutine exit_pair(pair) bind(c)
      import :: c_int
      integer(c_int) :: pair(2)
    end subroutine
  end interface
  integer(c_int), target :: a(2), b(2)
  call require_device()
  a = [11, 12]; b = [21, 22]
  call enter_pair(a)
  !$omp target enter data map(to: b)
  a = 99; b = 99
  !$omp target
  b(2) = b(2) + a(2)
  !$omp end target
  !$omp target exit data map(from: a)
  call exit_pair(b)
  call expect('[a, b]', [a, b], [11, 12, 21, 34])
  call finish()
end program
