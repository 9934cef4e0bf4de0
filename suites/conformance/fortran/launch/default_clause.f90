! On target, default(firstprivate) gives a variable that no clause names a copy of its own.
! COVERS: launch.default-clause
! OPENMP: 6.0
! NEVER-PASSED: no bundled Fortran compiler acts on default on target
include 'check.inc'
program default_clause
  use checks
  use omp_lib
  implicit none
  integer :: list(2), seen
  call require_device()
  list = [11, 12]
  !$omp target default(firstprivate) map(from: seen)
  seen = list(2)
  list(2) = 22
  !$omp end target
  call expect('seen', seen, 12)
  call expect('list', list, [11, 12])
  call finish()
end program
