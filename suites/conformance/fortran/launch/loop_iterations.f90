! A shared loop runs each of its iterations once, whatever its schedule, steps and collapse depth.
! COVERS: launch.teams.distribute, device.loop.collapse, device.loop.schedules, device.loop.empty
include 'check.inc'
program loop_iterations
  use checks
  implicit none
  integer :: grid(7, -2:4), wanted(7, -2:4), list(23), i, j, last
  call require_device()
  grid = 10; wanted = 10; list = 20
  wanted(7:2:-2, -2:4:3) = 11
  !$omp target teams distribute parallel do collapse(2) num_teams(2) map(tofrom: grid)
  do j = -2, 4, 3
    do i = 7, 2, -2
      grid(i, j) = grid(i, j) + 1
    end do
  end do
  call expect('grid', [grid], [wanted])

  do last = 0, 22, 22
    !$omp target teams distribute num_teams(3) map(tofrom: list)
    do i = last, 1, -1
      list(i) = list(i) + 100
    end do
    !$omp target parallel do num_threads(4) schedule(dynamic, 3) map(tofrom: list)
    do i = 1, last
      list(i) = list(i) + 1000
    end do
  end do
  call expect('list', list, [(1120, i = 1, 22), 20])
  call finish()
end program
