! A depend clause on a combined construct applies to its target construct.
! COVERS: async.depend.combined
include 'check.inc'
program depend_on_combined
  use checks
  implicit none
  integer :: x, seen(2), i
  call require_device()
  x = 11
  !$omp parallel num_threads(1)
  !$omp task depend(out: x) shared(x)
  x = 100
  !$omp end task
  !$omp target teams distribute depend(in: x) map(to: x) map(from: seen)
  do i = 1, 2
    seen(i) = x + i
  end do
  !$omp end parallel
  call expect('seen', seen, [101, 102])
  call finish()
end program
