! On the device, ALLOCATE, DEALLOCATE and MOVE_ALLOC work and report through STAT=, and assignment
! gives an allocatable the shape and length of its value.
! COVERS: fortran.runtime.allocate, fortran.runtime.reallocate
include 'check.inc'
subroutine allocate_and_record(seen)
  implicit none
  !$omp declare target
  integer, intent(out) :: seen(12)
  integer, allocatable :: a(:), b(:)
  character(:), allocatable :: text
  integer :: status
  allocate(a(3:6), source=7, stat=seen(1))
  allocate(a(9), stat=status)
  seen(2) = merge(1, 0, status /= 0)
  a(5) = 8
  b = a
  seen(3) = lbound(b, 1); seen(4) = b(5)
  b = b(5:6)
  seen(5) = size(b); seen(6) = b(1)
  call move_alloc(a, b)
  seen(7) = ubound(b, 1)
  deallocate(a, stat=status)
  seen(8) = merge(1, 0, status /= 0)
  allocate(a, mold=b)
  seen(9) = lbound(a, 1)
  deallocate(b, stat=seen(10))
  text = 'ab'
  text = text // 'cde'
  seen(11) = len(text); seen(12) = index(text, 'de')
end subroutine

program allocation
  use checks
  implicit none
  integer :: seen(12)
  !$omp target map(from: seen)
  call allocate_and_record(seen)
  !$omp end target
  call expect('seen', seen, [0, 1, 3, 8, 2, 8, 6, 1, 3, 0, 5, 4])
  call finish()
end program
