! Control variables set on the host do not reach a region, and those set in one do not come back.
! COVERS: launch.icv.not-inherited, launch.icv.not-returned
include 'check.inc'
program settings_stay_apart
  use checks
  use omp_lib
  implicit none
  integer :: first, seen, chosen, round
  call require_device()
  chosen = omp_get_max_threads()
  do round = 1, 2
    !$omp target map(from: seen)
    seen = omp_get_max_threads()
    call omp_set_num_threads(5)
    !$omp end target
    if (round == 1) first = seen
    call expect('the number of threads that the region starts with', seen, first)
    call expect('the number on the host', omp_get_max_threads(), chosen)
    chosen = merge(2, 3, first == 3)
    call omp_set_num_threads(chosen)
  end do
  call finish()
end program
