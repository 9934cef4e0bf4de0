! Each team has its own copy of a groupprivate variable, which its threads share.
! COVERS: groupprivate.per-team
! OPENMP: 6.0
! NEVER-PASSED: no bundled Fortran compiler has groupprivate
include 'check.inc'
module state
  implicit none
  integer :: tally
  !$omp groupprivate(tally)
end module

program groupprivate
  use checks
  use state
  use omp_lib
  implicit none
  integer :: seen(4), i
  call require_device()
  seen = 0; tally = 11
  !$omp target teams num_teams(4) map(tofrom: seen)
  tally = 100 * (omp_get_team_num() + 1)
  !$omp parallel do num_threads(4)
  do i = 1, 8
    !$omp atomic
    tally = tally + 1
  end do
  seen(omp_get_team_num() + 1) = tally
  !$omp end target teams
  call expect('seen', seen, [108, 208, 308, 408])
  call expect('the host''s tally', tally, 11)
  call finish()
end program
