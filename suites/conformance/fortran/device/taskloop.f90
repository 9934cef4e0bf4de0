! A taskloop runs each iteration once, in as many tasks as num_tasks asks for.
! COVERS: device.taskloop
include 'check.inc'
program taskloop
  use checks
  implicit none
  integer :: positions(30), thirds(10), position, i
  call require_device()
  positions = 0; thirds = 0
  !$omp target parallel num_threads(4) private(position) map(tofrom: positions, thirds)
  !$omp single
  ! Each task numbers its own iterations from 1.
  position = 0
  !$omp taskloop num_tasks(7) firstprivate(position) shared(positions)
  do i = 1, 30
    position = position + 1
    positions(i) = positions(i) + position
  end do
  !$omp taskloop grainsize(1) shared(thirds)
  do i = 3, 10, 3
    thirds(i) = thirds(i) + 10 * i
  end do
  !$omp end single
  !$omp end target parallel
  call expect('the number of tasks', count(positions == 1), 7)
  call expect('the iterations that follow another', count(positions(2:) == positions(:29) + 1), 23)
  call expect('thirds', thirds, [0, 0, 30, 0, 0, 60, 0, 0, 90, 0])
  call finish()
end program
