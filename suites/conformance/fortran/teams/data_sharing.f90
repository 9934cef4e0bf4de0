! Each team has its own private and firstprivate items; outside a league there is one team.
! COVERS: launch.teams.private, launch.teams.outside
include 'check.inc'
program data_sharing
  use checks
  use omp_lib
  implicit none
  integer :: own, first, seen(0:1), teams
  call require_device()
  own = 11; first = 200; seen = 0; teams = 0
  !$omp target map(tofrom: own, first, seen, teams)
  !$omp teams num_teams(2) private(own) firstprivate(first) shared(seen, teams)
  own = 1000 * (omp_get_team_num() + 1)
  first = first + omp_get_team_num() + 1
  seen(omp_get_team_num()) = own + first
  if (omp_get_team_num() == 0) teams = omp_get_num_teams()
  !$omp end teams
  !$omp end target
  call expect('seen', seen, [1201, merge(2202, 0, teams == 2)])
  call expect('the originals', [own, first], [11, 200])

  !$omp target map(from: seen)
  seen(0) = omp_get_num_teams(); seen(1) = omp_get_team_num()
  !$omp end target
  call expect('the count and number with no league', seen, [1, 0])
  call finish()
end program
