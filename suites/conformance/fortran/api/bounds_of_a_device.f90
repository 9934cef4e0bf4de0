! From the host, a program can bound a device's leagues and read that back, and ask for its progress
! width.
! COVERS: api.device-num-teams, api.device-teams-thread-limit, api.max-progress-width
! OPENMP: 6.0
! NEVER-PASSED: no bundled toolchain has these routines
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: teams
  call omp_set_device_num_teams(3, 0)
  call omp_set_device_teams_thread_limit(2, 0)
  call expect('bounds', [omp_get_device_num_teams(0), omp_get_device_teams_thread_limit(0)], [3, 2])
  call expect('a progress width', omp_get_max_progress_width(0) >= 1, .true.)
  teams = 0
  !$omp target teams reduction(max: teams) device(0)
  teams = omp_get_num_teams()
  !$omp end target teams
  call expect('within the bound', teams >= 1 .and. teams <= 3, .true.)
  call finish()
end program
