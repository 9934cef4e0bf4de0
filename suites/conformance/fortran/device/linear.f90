! In each iteration a linear item has its first value plus that many steps, and afterwards the value
! from the end of the last.
! COVERS: device.loop.linear
include 'check.inc'
program linear
  use checks
  implicit none
  integer :: seen(20), counter, i
  call require_device()
  counter = 1000
  !$omp target map(from: seen) map(tofrom: counter)
  !$omp parallel do num_threads(3) linear(counter: 3)
  do i = 2, 40, 2
    seen(i / 2) = counter
    counter = counter + 3
  end do
  !$omp end target
  call expect('seen', seen, [(1000 + 3 * i, i = 0, 19)])
  call expect('counter', counter, 1060)
  call finish()
end program
