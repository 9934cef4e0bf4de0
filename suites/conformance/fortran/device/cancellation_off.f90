! While cancellation is off on a device, a cancel construct there has no effect.
! COVERS: device.cancel
! RUN: %build && env OMP_CANCELLATION=false %run
include 'check.inc'
program cancellation_off
  use checks
  use omp_lib
  implicit none
  integer :: after(0:2), threads, i
  logical :: enabled
  call require_device()
  after = 0; threads = 0; enabled = .true.
  !$omp target map(tofrom: after, threads, enabled)
  enabled = omp_get_cancellation()
  !$omp parallel num_threads(3)
  if (omp_get_thread_num() == 0) threads = omp_get_num_threads()
  !$omp cancel parallel
  !$omp cancellation point parallel
  after(omp_get_thread_num()) = 11
  !$omp end parallel
  !$omp end target
  call expect('whether cancellation is on', enabled, .false.)
  call expect('after', after, [11, (merge(11, 0, i < threads), i = 1, 2)])
  call finish()
end program
