! Implicit and explicit maps of an assumed-shape dummy reach the storage of its actual argument.
! COVERS: map.fortran.assumed-shape
! REQUIRES: separate-memory
include 'check.inc'
program assumed_shape
  use checks
  implicit none
  integer :: a(5)
  call require_device()
  a = [11, 12, 13, 14, 15]
  call add_implicitly(a(1:2))
  call add_explicitly(a(4:5))
  call expect('a when absent', a, [111, 112, 13, 1014, 1015])
  !$omp target data map(tofrom: a)
  call add_implicitly(a(2:4))
  call add_explicitly(a(1:3))
  call expect('a while present', a, [111, 112, 13, 1014, 1015])
  !$omp end target data
  call expect('a at the end', a, [1111, 1212, 1113, 1114, 1015])
  call finish()
contains
  subroutine add_implicitly(v)
    integer :: v(:), i
    !$omp target
    do i = 1, size(v)
      v(i) = v(i) + 100
    end do
    !$omp end target
  end subroutine
  subroutine add_explicitly(v)
    integer :: v(0:), i
    !$omp target map(tofrom: v)
    do i = 0, ubound(v, 1)
      v(i) = v(i) + 1000
    end do
    !$omp end target
  end subroutine
end program
