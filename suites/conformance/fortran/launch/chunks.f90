! A static schedule with a chunk size deals its chunks to the teams, or to the threads, in turn.
! COVERS: launch.teams.distribute.chunk, launch.loop.static-chunk
include 'check.inc'
program chunks
  use checks
  use omp_lib
  implicit none
  integer :: owner(0:19), owners, i
  call require_device()
  owner = -1; owners = 1
  !$omp target teams distribute num_teams(3) dist_schedule(static, 2) map(tofrom: owner, owners)
  do i = 0, 19
    owner(i) = omp_get_team_num()
    if (i == 0) owners = omp_get_num_teams()
  end do
  call expect('the team by iteration', owner, [(mod(i / 2, owners), i = 0, 19)])

  owner = -1
  !$omp target parallel do num_threads(4) schedule(static, 3) map(tofrom: owner, owners)
  do i = 0, 19
    owner(i) = omp_get_thread_num()
    if (i == 0) owners = omp_get_num_threads()
  end do
  call expect('the thread by iteration', owner, [(mod(i / 3, owners), i = 0, 19)])
  call finish()
end program
