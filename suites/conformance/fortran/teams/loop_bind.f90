! The bind clause shares a loop among the teams or the threads, or gives all of it to each thread.
! COVERS: loop.bind
! OPENMP: 5.0
include 'check.inc'
program loop_bind
  use checks
  use omp_lib
  implicit none
  integer :: list(3), rows(3, 0:3), threads, me, i
  call require_device()
  list = [1, 2, 3]; rows = 0; threads = 1
  !$omp target teams num_teams(2) map(tofrom: list)
  !$omp loop bind(teams)
  do i = 1, 3
    list(i) = list(i) + 10
  end do
  !$omp end target teams
  !$omp target map(tofrom: list, rows, threads)
  !$omp parallel num_threads(4) private(me)
  me = omp_get_thread_num()
  if (me == 0) threads = omp_get_num_threads()
  !$omp loop bind(parallel)
  do i = 1, 3
    list(i) = list(i) + 200
  end do
  !$omp loop bind(thread)
  do i = 1, 3
    rows(i, me) = rows(i, me) + 30 + i
  end do
  !$omp end parallel
  !$omp end target
  call expect('list', list, [211, 212, 213])
  call expect('rows', [rows(:, :threads - 1)], [(31, 32, 33, i = 1, threads)])
  call finish()
end program
