! A section of an assumed-size dummy, entered in one routine, can be used and exited in others.
! COVERS: map.fortran.assumed-size
! REQUIRES: separate-memory
include 'check.inc'
program assumed_size
  use checks
  implicit none
  integer :: a(4)
  call require_device()
  a = [11, 12, 13, 14]
  call upload(a, 3)
  call expect('presence of a(4)', is_present(a(4)), .false.)
  a = -a
  call raise_last(a, 3)
  call expect('a before the exit', a, [-11, -12, -13, -14])
  call download(a, 3)
  call expect('a', a, [11, 12, 113, -14])
  call expect('presence afterwards', is_present(a(1)), .false.)
  call finish()
contains
  subroutine upload(v, n)
    integer :: v(*), n
    !$omp target enter data map(to: v(1:n))
  end subroutine
  subroutine raise_last(v, n)
    integer :: v(*), n
    !$omp target map(tofrom: v(2:n))
    v(n) = v(n) + 100
    !$omp end target
  end subroutine
  subroutine download(v, n)
    integer :: v(*), n
    !$omp target exit data map(from: v(1:n))
  end subroutine
end program
