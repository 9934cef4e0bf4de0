! A detached task is complete only once its event is fulfilled, so what depends on it waits until
! then.
! COVERS: device.task.detach
! OPENMP: 5.0
include 'check.inc'
program task_detach
  use checks
  use omp_lib
  implicit none
  integer(omp_event_handle_kind) :: event
  integer :: token, late
  call require_device()
  token = 0; late = 0
  !$omp target parallel num_threads(2) private(event) map(tofrom: token, late)
  !$omp single
  !$omp task detach(event) depend(out: token) shared(token, late)
  token = 11
  !$omp end task
  !$omp task depend(inout: token) shared(token, late)
  token = token + late
  !$omp end task
  late = 200
  call omp_fulfill_event(event)
  !$omp end single
  !$omp end target parallel
  call expect('token', token, 211)
  call finish()
end program
