! Bounds that are set on a device's teams and threads can be read back, and hold for its next league.
! COVERS: api.max-teams, api.teams-thread-limit
! OPENMP: 5.1
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: teams
  call require_device()
  call omp_set_num_teams(2)
  call omp_set_teams_thread_limit(1)
  call expect('bounds', [omp_get_max_teams(), omp_get_teams_thread_limit()], [2, 1])
  teams = 0
  !$omp teams reduction(max: teams)
  !$omp parallel num_threads(3) reduction(max: teams)
  teams = omp_get_num_teams() * omp_get_num_threads()
  !$omp end parallel
  !$omp end teams
  call expect('within the bounds', teams >= 1 .and. teams <= 2, .true.)
  call finish()
end program
