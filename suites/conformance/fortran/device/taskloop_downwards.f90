! A taskloop with a negative step runs exactly its iterations, which may be none.
! COVERS: device.taskloop
include 'check.inc'
program taskloop_downwards
  use checks
  implicit none
  integer :: visits(10), last, i
  call require_device()
  visits = 1
  do last = 2, 10, 8
    !$omp target map(tofrom: visits) map(to: last)
    !$omp taskloop grainsize(1) shared(visits)
    do i = 9, last, -3
      visits(i) = visits(i) + 10 * i
    end do
    !$omp end target
  end do
  call expect('visits', visits, [1, 1, 31, 1, 1, 61, 1, 1, 91, 1])
  call finish()
end program
