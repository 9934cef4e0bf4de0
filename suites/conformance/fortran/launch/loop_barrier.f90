! No thread leaves a worksharing loop without nowait until all of its iterations are done.
! COVERS: launch.loop.barrier
include 'check.inc'
program loop_barrier
  use checks
  implicit none
  integer, parameter :: n = 100000
  integer :: written(n), mirror(n), i
  call require_device()
  written = -1
  !$omp target parallel num_threads(4) map(to: written) map(from: mirror)
  !$omp do
  do i = 1, n
    written(i) = i
  end do
  !$omp do
  do i = 1, n
    mirror(i) = written(n + 1 - i)
  end do
  !$omp end target parallel
  call expect('the number of elements read too early', count(mirror == -1), 0)
  call expect('the ends of mirror', [mirror(1), mirror(n)], [n, 1])
  call finish()
end program
