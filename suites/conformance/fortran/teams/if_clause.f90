! A teams construct whose if clause is false makes one team.
! COVERS: launch.teams.if
! OPENMP: 5.2
include 'check.inc'
program if_clause
  use checks
  use omp_lib
  implicit none
  integer :: teams
  logical :: no
  call require_device()
  teams = 0; no = omp_get_num_devices() < 0
  !$omp target map(tofrom: teams)
  !$omp teams if(no)
  if (omp_get_team_num() == 0) teams = omp_get_num_teams()
  !$omp end teams
  !$omp end target
  call expect('the teams', teams, 1)
  call finish()
end program
