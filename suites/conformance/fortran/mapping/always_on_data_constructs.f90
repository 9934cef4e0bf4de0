! On each data construct, always copies a present item in the direction of its type.
! COVERS: map.always.target-data, map.always.enter-data, map.always.exit-data
! REQUIRES: separate-memory
include 'check.inc'
program always_on_data_constructs
  use checks
  implicit none
  integer :: x, y
  call require_device()
  x = 11; y = 12
  !$omp target enter data map(to: x, y)
  x = 21; y = 22
  !$omp target data map(always, to: x) map(always, from: y)
  !$omp target map(alloc: x, y)
  y = y + x
  x = 99
  !$omp end target
  !$omp end target data
  call expect('[x, y] after the data region', [x, y], [21, 33])

  !$omp target enter data map(always, to: x)
  x = 41
  !$omp target exit data map(always, from: x)
  call expect('x after the first exit', x, 21)
  call expect('presence after the first exit', is_present(x), .true.)
  !$omp target exit data map(release: x, y)
  call expect('presence after the second exit', is_present(x), .false.)
  call finish()
end program
