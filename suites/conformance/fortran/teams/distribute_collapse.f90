! distribute gives each iteration of its collapsed loops to one team.
! COVERS: device.distribute, device.distribute.collapse
include 'check.inc'
program distribute_collapse
  use checks
  use omp_lib
  implicit none
  integer :: grid(3, 2), i, j
  call require_device()
  grid = 100
  !$omp target teams num_teams(2) map(tofrom: grid)
  !$omp distribute collapse(2)
  do j = 1, 2
    do i = 1, 3
      grid(i, j) = grid(i, j) + 10 * j + i
    end do
  end do
  !$omp end target teams
  call expect('grid', [grid], [111, 112, 113, 121, 122, 123])
  call finish()
end program
