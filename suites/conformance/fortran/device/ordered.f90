! Ordered regions run in the order of their iterations.
! COVERS: device.ordered
include 'check.inc'
program ordered
  use checks
  implicit none
  integer :: order(200), next, i
  call require_device()
  order = 0; next = 0
  !$omp target parallel do ordered schedule(static, 1) num_threads(70) map(tofrom: order, next)
  do i = 200, 1, -1
    !$omp ordered
    next = next + 1
    order(next) = i
    !$omp end ordered
  end do
  call expect('the number out of place', count(order /= [(i, i = 200, 1, -1)]), 0)
  call finish()
end program
