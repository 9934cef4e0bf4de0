! An assumed-size dummy with no map clause refers to the device copy of its present actual argument.
! COVERS: map.fortran.assumed-size.implicit
! REQUIRES: separate-memory
! OPENMP: 6.0
include 'check.inc'
program assumed_size_implicit
  use checks
  implicit none
  integer :: a(4)
  call require_device()
  a = [11, 12, 13, 14]
  !$omp target data map(tofrom: a)
  call raise_third(a)
  call raise_third(a(2))
  call expect('a while present', a, [11, 12, 13, 14])
  !$omp end target data
  call expect('a', a, [11, 12, 113, 114])
  call finish()
contains
  subroutine raise_third(v)
    integer :: v(*)
    !$omp target
    v(3) = v(3) + 100
    !$omp end target
  end subroutine
end program
