! Each parallel region adds a level, a false if clause gives it one thread, and a thread can ask
! about its ancestors.
! COVERS: device.parallel.nested, device.parallel.if, device.parallel.ancestors
include 'check.inc'
program nested_parallel
  use checks
  use omp_lib
  implicit none
  integer :: before, seen(5, 0:2), threads, outer
  logical :: wanted
  call require_device()
  seen = -9; wanted = .false.
  !$omp target map(from: before, threads) map(tofrom: seen)
  before = omp_get_level()
  !$omp parallel num_threads(3) private(outer)
  outer = omp_get_thread_num()
  if (outer == 0) threads = omp_get_num_threads()
  !$omp parallel num_threads(2) if(wanted)
  seen(1, outer) = omp_get_level()
  seen(2, outer) = omp_get_num_threads()
  seen(3, outer) = omp_get_team_size(1)
  seen(4, outer) = omp_get_ancestor_thread_num(1)
  seen(5, outer) = omp_get_ancestor_thread_num(3)
  !$omp end parallel
  !$omp end parallel
  !$omp end target
  call expect('the level outside', before, 0)
  do outer = 0, threads - 1
    call expect('the answers inside', seen(:, outer), [2, 1, threads, outer, -1])
  end do
  call finish()
end program
