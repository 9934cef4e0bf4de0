! A component that a mapper names is mapped through its own type's mapper.
! COVERS: mapper.nested
! REQUIRES: separate-memory
! OPENMP: 5.0
! NEVER-PASSED: no bundled Fortran compiler applies the mapper of a component
include 'check.inc'
program mapper_nested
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
  !$omp declare mapper(outer :: o) map(to: o%step) map(tofrom: o%inner)
  type(outer) :: x
  call require_device()
  x = outer(100, pair(11, 12))
  !$omp target map(tofrom: x)
  x%inner%output = x%inner%output + x%inner%input + x%step
  x%inner%input = 99; x%step = 99
  !$omp end target
  call expect('x', [x%step, x%inner%input, x%inner%output], [100, 11, 123])
  call finish()
end program
