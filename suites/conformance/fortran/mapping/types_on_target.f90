! On a target construct, to copies in, from copies out, tofrom does both and alloc does neither.
! COVERS: map.type.target
! REQUIRES: separate-memory
include 'check.inc'
program types_on_target
  use checks
  implicit none
  integer :: input, output, both, scratch, seen(2)
  call require_device()
  input = 11; output = 12; both = 13; scratch = 14
  !$omp target map(to: input) map(from: output, seen) map(tofrom: both) map(alloc: scratch)
  seen(1) = input
  seen(2) = both
  input = 21; output = 22; both = 23; scratch = 24
  !$omp end target
  call expect('seen', seen, [11, 13])
  call expect('[input, output, both, scratch]', [input, output, both, scratch], [11, 22, 23, 14])
  call expect('presence afterwards', is_present(input) .or. is_present(scratch), .false.)
  call finish()
end program
