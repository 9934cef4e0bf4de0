! A collapsed nest whose inner bounds depend on the outer variable runs exactly its iterations.
! COVERS: device.loop.non-rectangular
! OPENMP: 5.0
! NEVER-PASSED: both bundled Fortran compilers refuse such a nest
include 'check.inc'
program non_rectangular
  use checks
  implicit none
  integer :: visits(6, 6), i, j
  call require_device()
  visits = 100
  !$omp target parallel do collapse(2) num_threads(4) map(tofrom: visits)
  do j = 1, 6
    do i = 1, j
      visits(i, j) = visits(i, j) + i
    end do
  end do
  call expect('visits', [visits], [((merge(100 + i, 100, i <= j), i = 1, 6), j = 1, 6)])
  call finish()
end program
