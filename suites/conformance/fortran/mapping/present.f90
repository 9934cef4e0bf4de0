! A target construct ends the program when an item with the present modifier is absent.
! COVERS: error.present.target, map.present.hit
! REQUIRES: separate-memory
! OPENMP: 5.1
! RUN: %build
! RUN: %run valid
! RUN: %run-aborts | FileCheck %s
! CHECK: before the construct
! CHECK-NOT: after the construct
include 'check.inc'
program present_modifier
  use checks
  use, intrinsic :: iso_fortran_env, only: output_unit
  implicit none
  integer, allocatable :: a(:)
  call require_device()
  a = [11, 12, 13]
  !$omp target enter data map(to: a) if(command_argument_count() > 0)
  print '(a)', 'before the construct'
  flush (output_unit)
  !$omp target map(present, tofrom: a)
  a(2) = a(2) + 100
  !$omp end target
  print '(a)', 'after the construct'
  flush (output_unit)
  !$omp target exit data map(from: a)
  call expect('a', a, [11, 112, 13])
  call finish()
end program
