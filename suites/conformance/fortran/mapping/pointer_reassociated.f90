! Mapping a pointer maps the target that it has at that moment, and leaves it associated with that.
! COVERS: map.fortran.pointer, map.attach.host-restored
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program pointer_reassociated
  use checks
  implicit none
  integer, target :: absent(4), resident(3)
  integer, pointer :: p(:)
  call require_device()
  absent = [11, 12, 13, 14]; resident = [21, 22, 23]
  !$omp target data map(tofrom: resident)
  p => absent(2:3)
  !$omp target map(tofrom: p)
  p(size(p)) = p(1) + 100
  !$omp end target
  call expect('associated(p, absent(2:3))', associated(p, absent(2:3)), .true.)
  p(7:) => resident
  !$omp target map(tofrom: p)
  p(9) = p(7) + 100
  !$omp end target
  call expect('associated(p, resident)', associated(p, resident), .true.)
  call expect('resident while present', resident, [21, 22, 23])
  !$omp end target data
  call expect('absent', absent, [11, 12, 112, 14])
  call expect('resident', resident, [21, 22, 121])
  call finish()
end program
