! With order(concurrent), each iteration of distribute still runs once.
! COVERS: device.distribute.order
! OPENMP: 5.1
include 'check.inc'
program distribute_order
  use checks
  use omp_lib
  implicit none
  integer :: list(6), i
  call require_device()
  list = [1, 2, 3, 4, 5, 6]
  !$omp target teams num_teams(2) map(tofrom: list)
  !$omp distribute order(concurrent)
  do i = 1, 5
    list(i) = list(i) + 10
  end do
  !$omp end target teams
  call expect('list', list, [11, 12, 13, 14, 15, 6])
  call finish()
end program
