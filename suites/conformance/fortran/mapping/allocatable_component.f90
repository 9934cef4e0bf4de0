! Mapping a variable of derived type maps its allocatable components, allocated or not.
! COVERS: map.fortran.component.allocatable
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program allocatable_component
  use checks
  implicit none
  type :: record
    integer :: step
    integer, allocatable :: values(:), unused(:)
  end type
  type(record) :: r
  call require_device()
  r%step = 100
  allocate (r%values(0:1), source=[11, 12])
  !$omp target data map(tofrom: r)
  call expect('presence of r%values', is_present(r%values(1)), .true.)
  !$omp target map(tofrom: r)
  r%values(1) = r%values(0) + r%step
  if (.not. allocated(r%unused)) r%step = 200
  !$omp end target
  call expect('step and values while present', [r%step, r%values], [100, 11, 12])
  !$omp end target data
  call expect('step and values', [r%step, r%values], [200, 11, 111])
  deallocate (r%values)
  call finish()
end program
