! Each device has its own copy of a declare target variable, which a map copies only with always.
! COVERS: declare-target.enter.always, declare-target.per-device
! REQUIRES: separate-memory, several-devices
include 'check.inc'
module state
  implicit none
  integer :: level = 11
  !$omp declare target(level)
end module

program always_and_devices
  use checks
  use state
  implicit none
  call require_device()
  level = 21
  !$omp target map(tofrom: level) device(0)
  level = level + 100
  !$omp end target
  call expect('level without always', level, 21)
  !$omp target map(always, tofrom: level) device(1)
  level = level + 200
  !$omp end target
  call expect('level with always', level, 221)
  !$omp target update from(level) device(0)
  call expect('the level of device 0', level, 111)
  call finish()
end program
