! Target update moves what the default mapper names, and nothing else.
! COVERS: mapper.update
! REQUIRES: separate-memory
! OPENMP: 5.0
! NEVER-PASSED: no bundled Fortran compiler applies a mapper in an update
include 'check.inc'
program mapper_in_update
  use checks
  implicit none
  type :: pair
    integer :: left, right
  end type
  !$omp declare mapper(pair :: p) map(p%right)
  type(pair) :: x
  call require_device()
  x = pair(11, 12)
  !$omp target data map(to: x%left, x%right)
  x = pair(21, 22)
  !$omp target update to(x)
  x = pair(31, 32)
  !$omp target update from(x)
  !$omp end target data
  call expect('x', [x%left, x%right], [31, 22])
  call finish()
end program
