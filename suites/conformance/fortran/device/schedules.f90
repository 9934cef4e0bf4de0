! Under every schedule and modifier each iteration runs once, and an empty loop runs none.
! COVERS: device.loop.schedules, device.loop.schedule-modifiers, device.loop.empty
include 'check.inc'
program schedules
  use checks
  implicit none
  integer, parameter :: n = 53
  integer :: visits(n + 1, 5), last, previous, i, j
  call require_device()
  visits = 100
  do last = 0, n, n
    !$omp target parallel num_threads(5) private(previous) map(tofrom: visits)
    !$omp do schedule(static, 3)
    do i = 1, last
      visits(i, 1) = visits(i, 1) + i
    end do
    previous = 0
    !$omp do schedule(monotonic: dynamic, 2)
    do i = 1, last
      if (i > previous) visits(i, 2) = visits(i, 2) + i
      previous = i
    end do
    !$omp do schedule(nonmonotonic: guided)
    do i = 1, last
      visits(i, 3) = visits(i, 3) + i
    end do
    !$omp do schedule(auto)
    do i = 1, last
      visits(i, 4) = visits(i, 4) + i
    end do
    !$omp do schedule(runtime)
    do i = 1, last
      visits(i, 5) = visits(i, 5) + i
    end do
    !$omp end target parallel
  end do
  do j = 1, 5
    call expect('visits', visits(:, j), [(100 + i, i = 1, n), 100])
  end do
  call finish()
end program
