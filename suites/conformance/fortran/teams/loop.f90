! A loop construct runs each iteration once over the league or the team, and reduces over them all.
! COVERS: loop.teams, loop.parallel, loop.reduction
! OPENMP: 5.0
include 'check.inc'
program loop
  use checks
  use omp_lib
  implicit none
  integer :: visits(21), league, team, i
  call require_device()
  visits = 0; league = 7; team = 9
  !$omp target teams loop num_teams(2) reduction(+: league) map(tofrom: visits)
  do i = 1, 20
    visits(i) = visits(i) + 1
    league = league + i
  end do
  !$omp target parallel num_threads(4) map(tofrom: visits, team)
  !$omp loop reduction(+: team)
  do i = 1, 20
    visits(i) = visits(i) + 20
    team = team + i
  end do
  !$omp end target parallel
  call expect('visits', visits, [(21, i = 1, 20), 0])
  call expect('the sums', [league, team], [217, 219])
  call finish()
end program
