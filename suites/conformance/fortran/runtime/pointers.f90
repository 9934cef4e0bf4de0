! On the device a pointer can be associated, remapped, allocated and passed to a procedure that
! needs contiguous data, and ASSOCIATED tells its target from others.
! COVERS: fortran.runtime.pointer, fortran.runtime.copy-in-out
include 'check.inc'
subroutine negate(values)
  !$omp declare target
  integer :: values(3)
  values = -values
end subroutine

subroutine point(values, answers)
  implicit none
  !$omp declare target
  integer :: values(6), answers(5)
  integer, target :: a(6)
  integer, pointer :: p(:), matrix(:, :)
  a = values
  p => a(1:5:2)
  answers(1) = merge(1, 0, associated(p, a(1:5:2)))
  answers(2) = merge(1, 0, associated(p, a(1:3)))
  call negate(p)
  matrix(0:1, 1:3) => a
  matrix(1, 2) = 44
  allocate(p(2:4))
  p = 9
  answers(3) = p(4) + lbound(p, 1)
  answers(4) = merge(1, 0, associated(p))
  deallocate(p)
  answers(5) = merge(1, 0, associated(p))
  values = a
end subroutine

program pointers
  use checks
  implicit none
  integer :: a(6), answers(5)
  a = [11, 12, 13, 14, 15, 16]
  !$omp target map(tofrom: a) map(from: answers)
  call point(a, answers)
  !$omp end target
  call expect('a', a, [-11, 12, -13, 44, -15, 16])
  call expect('answers', answers, [1, 0, 11, 1, 0])
  call finish()
end program
