! A simd loop in a region runs each iteration once, and keeps its linear and lastprivate items.
! COVERS: combined.simd
include 'check.inc'
program simd
  use checks
  use omp_lib
  implicit none
  integer :: list(37), step, last, i
  call require_device()
  list = 0; step = 5; last = 0
  !$omp target map(tofrom: list, step, last)
  !$omp simd linear(step: 2) lastprivate(last)
  do i = 1, 37
    list(i) = list(i) + step
    last = step
    step = step + 2
  end do
  !$omp end target
  call expect('step and last', [step, last], [79, 77])
  !$omp target teams distribute parallel do simd num_teams(2) map(tofrom: list)
  do i = 1, 37
    list(i) = list(i) + 1000
  end do
  call expect('list', list, [(1003 + 2 * i, i = 1, 37)])
  call finish()
end program
