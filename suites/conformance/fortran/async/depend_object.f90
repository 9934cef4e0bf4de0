! A depend object orders deferred regions as the dependence that it holds would.
! COVERS: async.depend.depobj
! OPENMP: 5.0
include 'check.inc'
program depend_object
  use checks
  use omp_lib
  implicit none
  integer(omp_depend_kind) :: on_x
  integer :: x
  call require_device()
  x = 1
  !$omp depobj(on_x) depend(inout: x)
  !$omp target nowait depend(depobj: on_x) map(tofrom: x)
  x = 10 * x + 2
  !$omp end target
  !$omp target nowait depend(depobj: on_x) map(tofrom: x)
  x = 10 * x + 3
  !$omp end target
  !$omp target depend(inout: x) map(tofrom: x)
  x = 10 * x + 4
  !$omp end target
  call expect('x', x, 1234)
  !$omp depobj(on_x) destroy
  call finish()
end program
