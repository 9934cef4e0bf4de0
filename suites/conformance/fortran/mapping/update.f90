! target update copies the named elements in the named direction, and no others.
! COVERS: update.to, update.from, update.section
! REQUIRES: separate-memory
include 'check.inc'
program update
  use checks
  implicit none
  integer :: fixed(4), i
  integer, allocatable :: heap(:)
  call require_device()
  fixed = [11, 12, 13, 14]
  allocate (heap(0:3), source=[21, 22, 23, 24])
  !$omp target data map(to: fixed, heap)
  fixed = [31, 32, 33, 34]
  heap(:) = [41, 42, 43, 44]
  !$omp target update to(fixed(2:2), heap(2:3))
  !$omp target
  do i = 1, 4
    fixed(i) = fixed(i) + 100
    heap(i - 1) = heap(i - 1) + 100
  end do
  !$omp end target
  !$omp target update from(fixed(2:3), heap)
  !$omp end target data
  call expect('fixed', fixed, [31, 132, 113, 34])
  call expect('heap', heap, [121, 122, 143, 144])
  call finish()
end program
