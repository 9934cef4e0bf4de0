! A structure without a mapper is mapped through the mapper of its component.
! COVERS: mapper.implicit.member
! REQUIRES: separate-memory
! OPENMP: 5.0
! NEVER-PASSED: no bundled Fortran compiler applies the mapper of a component
include 'check.inc'
program mapper_of_component
  use checks
  implicit none
  type :: pair
    integer :: input, output
  end type
  type :: outer
    integer :: step
    type(pair) :: inner
  end type
  !$omp declare mapper(pair :: p) map(to: p%input) map(tofrom: p%output)
  type(outer) :: x
  call require_device()
  x = outer(100, pair(11, 12))
  !$omp target map(tofrom: x)
  x%inner%output = x%inner%output + x%inner%input + x%step
  x%inner%input = 99; x%step = 200
  !$omp end target
  call expect('x', [x%step, x%inner%input, x%inner%output], [200, 11, 123])
  call finish()
end program
