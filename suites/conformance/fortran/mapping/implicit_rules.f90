! With no clause, an array is copied both ways and a scalar is only copied in.
! COVERS: map.implicit.scalar, map.implicit.aggregate
include 'check.inc'
program implicit_rules
  use checks
  implicit none
  integer :: whole, list(2)
  double precision :: fraction, seen(1)
  call require_device()
  whole = 100; fraction = 0.1d0; list = [11, 12]; seen = 7d0
  !$omp target
  list(2) = list(1) + whole
  seen(1) = fraction
  whole = 200; fraction = 2.5d0
  !$omp end target
  call expect('[whole, list]', [whole, list], [100, 11, 111])
  call expect('fraction on the device', seen(1), 0.1d0)
  call expect('fraction', fraction, 0.1d0)
  call finish()
end program
