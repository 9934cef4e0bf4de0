! A loop with a scan directive gives inclusive or exclusive prefix sums.
! COVERS: device.scan
! OPENMP: 5.0
include 'check.inc'
program prefix_sums
  use checks
  implicit none
  integer :: with_own(20), without_own(20), first, second, i
  call require_device()
  first = 0; second = 0
  !$omp target map(from: with_own, without_own) map(tofrom: first, second)
  !$omp parallel do num_threads(3) reduction(inscan, +: first)
  do i = 1, 20
    first = first + i
    !$omp scan inclusive(first)
    with_own(i) = first
  end do
  !$omp parallel do num_threads(3) reduction(inscan, +: second)
  do i = 1, 20
    without_own(i) = second
    !$omp scan exclusive(second)
    second = second + 2 * i - 1
  end do
  !$omp end target
  call expect('the inclusive sums', with_own, [(i * (i + 1) / 2, i = 1, 20)])
  call expect('the exclusive sums', without_own, [(i * i, i = 0, 19)])
  call expect('the totals', [first, second], [210, 400])
  call finish()
end program
