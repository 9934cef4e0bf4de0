! A reduction combines the original value with the contribution of every thread of every team.
! COVERS: launch.reduction, launch.reduction.threads
include 'check.inc'
program reduction
  use checks
  implicit none
  integer :: total, least, i
  double precision :: largest
  call require_device()
  total = 7; least = 5000; largest = 1.5d0
  !$omp target map(tofrom: total, largest)
  !$omp parallel do num_threads(4) reduction(+: total) reduction(max: largest)
  do i = 1, 1000
    total = total + i
    largest = max(largest, 0.5d0 * i)
  end do
  !$omp end target
  call expect('total over threads', total, 500507)
  call expect('largest', largest, 500d0)

  total = 9
  !$omp target map(tofrom: total, least)
  !$omp teams distribute parallel do num_teams(3) reduction(+: total) reduction(min: least)
  do i = 1, 1000
    total = total + i
    least = min(least, 2000 - i)
  end do
  !$omp end target
  call expect('total over teams', total, 500509)
  call expect('least', least, 1000)
  call finish()
end program
