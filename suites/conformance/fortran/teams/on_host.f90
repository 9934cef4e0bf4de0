! A teams construct outside any target region makes a league on the host, with the host's data.
! COVERS: launch.teams.on-host
! OPENMP: 5.0
include 'check.inc'
program on_host
  use checks
  use omp_lib
  implicit none
  integer :: seen(0:1), teams
  call require_device()
  seen = [11, 12]; teams = 0
  !$omp teams num_teams(2)
  seen(omp_get_team_num()) = seen(omp_get_team_num()) + 100
  if (omp_get_team_num() == 0) teams = omp_get_num_teams()
  !$omp end teams
  call expect('seen', seen, [111, merge(112, 12, teams == 2)])
  call expect('the teams afterwards', omp_get_num_teams(), 1)
  call finish()
end program
