! With two bounds in num_teams, the number of teams lies between them.
! COVERS: launch.teams.count.range
! OPENMP: 5.1
! RUN: %build
! RUN: env KMP_TEAMS_THREAD_LIMIT=8 %run
include 'check.inc'

! Without that variable, libomp limits a league on the CPU to the machine's number of cores.

program count_range
  use checks
  use omp_lib
  implicit none
  integer :: teams
  call require_device()
  teams = 0
  !$omp target teams num_teams(3:5) map(tofrom: teams)
  if (omp_get_team_num() == 0) teams = omp_get_num_teams()
  !$omp end target teams
  call expect('the teams', teams, max(3, min(teams, 5)))
  call finish()
end program
