! Every thread of a region knows which device runs it, and that this is not the host.
! COVERS: api.device-num.region, api.device-num.workers, api.is-initial-device.workers
! OPENMP: 5.0
include 'check.inc'
program device_number
  use checks
  use omp_lib
  implicit none
  integer :: d, i, initial, workers(16)
  logical :: on_host(16)
  call require_device()
  do d = omp_get_num_devices() - 1, 0, -1
    !$omp target device(d) map(from: initial)
    initial = omp_get_device_num()
    !$omp end target
    call expect('number in the initial thread', initial, d)
    !$omp target teams distribute parallel do device(d) num_teams(2) map(from: workers, on_host)
    do i = 1, 16
      workers(i) = omp_get_device_num()
      on_host(i) = omp_is_initial_device()
    end do
    call expect('numbers in the workers', workers, [(d, i = 1, 16)])
    call expect('workers on the host', count(on_host), 0)
  end do
  call expect('omp_is_initial_device() on the host', logical(omp_is_initial_device()), .true.)
  call expect('number on the host', omp_get_device_num(), omp_get_initial_device())
  call finish()
end program
