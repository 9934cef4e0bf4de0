! An item that is already present is copied only when its map has the always modifier.
! COVERS: map.always.target, map.reference-count.no-copy, map.type.target-data
! REQUIRES: separate-memory
include 'check.inc'
program always
  use checks
  implicit none
  integer :: plain, forced, seen(2)
  call require_device()
  plain = 11; forced = 12
  !$omp target data map(tofrom: plain, forced)
  plain = 21; forced = 22
  !$omp target map(tofrom: plain) map(always, tofrom: forced) map(from: seen)
  seen(1) = plain
  seen(2) = forced
  plain = 31; forced = 32
  !$omp end target
  call expect('seen', seen, [11, 22])
  call expect('[plain, forced] after the region', [plain, forced], [21, 32])
  !$omp end target data
  call expect('[plain, forced] at the end', [plain, forced], [31, 32])
  call finish()
end program
