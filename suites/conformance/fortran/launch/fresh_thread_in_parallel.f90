! A region met in a host parallel region starts as an initial thread, outside any team.
! COVERS: launch.initial-thread.parallel
include 'check.inc'
program fresh_thread_in_parallel
  use checks
  use omp_lib
  implicit none
  call require_device()
  !$omp parallel num_threads(3)
  call check_one_thread()
  !$omp end parallel
  call finish()
contains
  recursive subroutine check_one_thread()
    integer :: seen(4)
    !$omp target map(from: seen)
    seen(1) = omp_get_level()
    seen(2) = omp_get_active_level()
    seen(3) = omp_get_thread_num()
    seen(4) = omp_get_num_threads()
    !$omp end target
    !$omp critical
    call expect('[level, active level, thread, threads]', seen, [0, 0, 0, 1])
    call expect('level back on the host', omp_get_level(), 1)
    !$omp end critical
  end subroutine
end program
