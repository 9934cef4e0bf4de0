! A league has the teams that num_teams asks for, each with at most thread_limit threads.
! COVERS: launch.teams.count, launch.teams.thread-limit
! OPENMP: 5.1
! RUN: %build
! RUN: env KMP_TEAMS_THREAD_LIMIT=12 %run
include 'check.inc'

! Without that variable, libomp limits a league on the CPU to the machine's number of cores.

program league
  use checks
  use omp_lib
  implicit none
  integer :: teams(0:4), threads(0:4)
  call require_device()
  teams = -1; threads = -1
  !$omp target teams num_teams(4) thread_limit(3) map(tofrom: teams, threads)
  !$omp parallel num_threads(8)
  if (omp_get_thread_num() == 0) then
    teams(min(omp_get_team_num(), 4)) = omp_get_num_teams()
    threads(min(omp_get_team_num(), 4)) = omp_get_num_threads()
  end if
  !$omp end parallel
  !$omp end target teams
  call expect('the league''s size by team', teams, [4, 4, 4, 4, -1])
  call expect('the thread count by team', threads(0:3), max(1, min(threads(0:3), 3)))

  !$omp target map(tofrom: teams)
  teams(0) = omp_get_num_teams()
  !$omp end target
  call expect('the size in a later region with no league', teams(0), 1)
  call finish()
end program
