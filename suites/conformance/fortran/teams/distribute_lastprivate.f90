! A lastprivate item of distribute takes the value of the last iteration.
! COVERS: device.distribute.lastprivate
include 'check.inc'
program distribute_lastprivate
  use checks
  use omp_lib
  implicit none
  integer :: last, i
  call require_device()
  last = 11
  !$omp target teams num_teams(2) map(tofrom: last)
  !$omp distribute lastprivate(last)
  do i = 1, 9
    last = 100 + i
  end do
  !$omp end target teams
  call expect('last', last, 109)
  call finish()
end program
