! The array statements in a workshare region are each done once, in order.
! COVERS: device.workshare
include 'check.inc'
program workshare
  use checks
  implicit none
  integer :: a(40), b(40), runs, i
  call require_device()
  a = [(i, i = 1, 40)]; b = 0; runs = 11
  !$omp target map(tofrom: a, b, runs)
  !$omp parallel num_threads(4)
  !$omp workshare
  a = a + 100
  runs = runs + 100
  b = b + a(40:1:-1)
  !$omp end workshare
  !$omp end parallel
  !$omp end target
  call expect('a', a, [(100 + i, i = 1, 40)])
  call expect('b', b, [(141 - i, i = 1, 40)])
  call expect('runs', runs, 111)
  call finish()
end program
