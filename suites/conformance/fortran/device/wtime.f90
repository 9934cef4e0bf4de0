! In a region omp_get_wtime moves on and never goes backwards, and omp_get_wtick is above zero.
! COVERS: device.wtime
include 'check.inc'
program wtime
  use checks
  use omp_lib
  implicit none
  double precision :: tick, start, previous, now
  integer :: backwards, look
  call require_device()
  backwards = 0
  !$omp target map(from: tick, start, previous, now) map(tofrom: backwards)
  tick = omp_get_wtick()
  start = omp_get_wtime()
  previous = start
  do look = 1, 10000000
    now = omp_get_wtime()
    if (now < previous) backwards = backwards + 1
    previous = now
    if (look >= 100 .and. now > start) exit
  end do
  !$omp end target
  call expect('whether the tick is above zero', tick > 0, .true.)
  call expect('whether time passed', now > start, .true.)
  call expect('the steps backwards', backwards, 0)
  call finish()
end program
