! OMP_NUM_TEAMS and OMP_TEAMS_THREAD_LIMIT give the host its bounds on a league.
! COVERS: env.num-teams, env.teams-thread-limit
! OPENMP: 5.1
! RUN: %build && env OMP_NUM_TEAMS=2 OMP_TEAMS_THREAD_LIMIT=1 %run
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: threads
  call require_device()
  call expect('bounds', [omp_get_max_teams(), omp_get_teams_thread_limit()], [2, 1])
  threads = 0
  !$omp teams reduction(+: threads)
  !$omp parallel num_threads(3) reduction(+: threads)
  threads = threads + 1
  !$omp end parallel
  !$omp end teams
  call expect('within the bounds', threads >= 1 .and. threads <= 2, .true.)
  call finish()
end program
