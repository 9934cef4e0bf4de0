! Mapping a variable of derived type maps the allocatable components of its components too.
! COVERS: map.fortran.component.nested
! OPENMP: 5.0
include 'check.inc'
program nested_allocatable_component
  use checks
  implicit none
  type :: leaf
    integer, allocatable :: values(:)
  end type
  type :: tree
    integer :: step
    type(leaf) :: child
  end type
  type(tree) :: t
  call require_device()
  t%step = 100
  allocate (t%child%values(3), source=[21, 22, 23])
  !$omp target map(tofrom: t)
  t%child%values(3) = t%child%values(2) + t%step
  !$omp end target
  call expect('t%child%values', t%child%values, [21, 22, 122])
  call finish()
end program
