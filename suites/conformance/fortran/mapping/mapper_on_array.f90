! A mapper is applied to each element of an array or a section, and to none outside it.
! COVERS: mapper.array, mapper.array.section
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program mapper_on_array
  use checks
  implicit none
  type :: pair
    integer :: input, output
  end type
  !$omp declare mapper(pair :: p) map(to: p%input) map(tofrom: p%output)
  type(pair) :: a(3)
  integer :: i
  call require_device()
  a = [pair(1, 10), pair(2, 20), pair(3, 30)]
  !$omp target map(tofrom: a)
  do i = 1, 3
    a(i)%output = a(i)%output + a(i)%input
    a(i)%input = 99
  end do
  !$omp end target
  call expect('after the whole array', [a%input, a%output], [1, 2, 3, 11, 22, 33])
  !$omp target data map(tofrom: a(2:3))
  a = pair(5, 50)
  !$omp end target data
  call expect('after the section', [a%input, a%output], [5, 5, 5, 50, 22, 33])
  call finish()
end program
