! An optional argument is mapped if it is present, and stays absent in the region if it is not.
! COVERS: map.fortran.optional
! OPENMP: 5.0
include 'check.inc'
program optional_arguments
  use checks
  implicit none
  integer :: step, list(2), seen(2)
  call require_device()
  step = 100; list = [11, 12]
  call advance(seen)
  call expect('what is seen of neither', seen, [-1, -1])
  call advance(seen, step=step)
  call expect('what is seen of the scalar', seen, [100, -1])
  call advance(seen, step, list)
  call expect('what is seen of both', seen, [100, 12])
  call expect('list', list, [111, 12])
  call finish()
contains
  subroutine advance(seen, step, list)
    integer :: seen(2)
    integer, optional :: step, list(2)
    !$omp target map(from: seen) map(to: step) map(tofrom: list)
    seen(1) = -1; seen(2) = -1
    if (present(step)) seen(1) = step
    if (present(list)) then
      seen(2) = list(2)
      list(1) = list(1) + step
    end if
    !$omp end target
  end subroutine
end program
