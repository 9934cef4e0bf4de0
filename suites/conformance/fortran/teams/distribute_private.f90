! Each team has its own private and firstprivate items for its chunk of a distribute loop.
! COVERS: device.distribute.private
include 'check.inc'
program distribute_private
  use checks
  use omp_lib
  implicit none
  integer :: counter, scratch, seen(8), owner(8), i
  call require_device()
  counter = 100; scratch = 11
  !$omp target teams num_teams(2) map(tofrom: counter, scratch) map(from: seen, owner)
  !$omp distribute dist_schedule(static) firstprivate(counter) private(scratch)
  do i = 1, 8
    counter = counter + 1
    scratch = counter
    seen(i) = scratch
    owner(i) = omp_get_team_num()
  end do
  !$omp end target teams
  call expect('seen', seen, [(100 + count(owner(:i) == owner(i)), i = 1, 8)])
  call expect('the originals', [counter, scratch], [100, 11])
  call finish()
end program
