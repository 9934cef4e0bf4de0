! A default mapper applies to an implicit map, and copies only where the map clause allows it too.
! COVERS: mapper.implicit-map, mapper.type-decay
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program mapper_implicit_and_decay
  use checks
  implicit none
  type :: pair
    integer :: input, output
  end type
  !$omp declare mapper(pair :: p) map(to: p%input) map(tofrom: p%output)
  type(pair) :: x
  call require_device()
  x = pair(11, 100)
  !$omp target
  x%output = x%output + x%input
  x%input = 99
  !$omp end target
  call expect('after the implicit map', [x%input, x%output], [11, 111])
  !$omp target map(to: x)
  x%input = 21; x%output = 22
  !$omp end target
  call expect('after to', [x%input, x%output], [11, 111])
  !$omp target map(from: x)
  x%input = 31; x%output = 32
  !$omp end target
  call expect('after from', [x%input, x%output], [11, 32])
  call finish()
end program
