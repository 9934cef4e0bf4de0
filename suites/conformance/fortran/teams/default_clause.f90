! The default clause of teams makes the variables that no clause names firstprivate.
! COVERS: launch.teams.default
! OPENMP: 5.1
include 'check.inc'
program default_clause
  use checks
  use omp_lib
  implicit none
  integer :: x, seen(0:1), teams
  call require_device()
  x = 11; seen = 0; teams = 0
  !$omp target map(tofrom: x, seen, teams)
  !$omp teams num_teams(2) default(firstprivate) shared(seen, teams)
  x = x + 100 * (omp_get_team_num() + 1)
  seen(omp_get_team_num()) = x
  if (omp_get_team_num() == 0) teams = omp_get_num_teams()
  !$omp end teams
  !$omp end target
  call expect('seen', seen, [111, merge(211, 0, teams == 2)])
  call expect('x', x, 11)
  call finish()
end program
