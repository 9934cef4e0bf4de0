! Each behaviour of defaultmap acts on its category as its name says, except where a clause names
! the variable.
! COVERS: map.defaultmap, map.defaultmap.behaviours, map.defaultmap.explicit-wins
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program defaultmap_behaviours
  use checks
  implicit none
  integer :: x, named, a(1)
  call require_device()
  x = 11; named = 100; a = 21
  !$omp target defaultmap(alloc: scalar) map(tofrom: named)
  x = 5
  named = named + x
  a(1) = a(1) + x
  !$omp end target
  call expect('after alloc', [x, named, a], [11, 105, 26])
  !$omp target defaultmap(from: scalar)
  x = a(1)
  !$omp end target
  !$omp target defaultmap(to: aggregate) map(tofrom: named)
  named = named + a(1)
  a(1) = 99
  !$omp end target
  call expect('after from and to', [x, named, a], [26, 131, 26])
  !$omp target defaultmap(default)
  a(1) = a(1) + x
  x = 99
  !$omp end target
  call expect('after default', [x, a], [26, 52])
  call finish()
end program
