! Mapping a scalar pointer or allocatable maps its target, and the host's association is unchanged.
! COVERS: map.fortran.pointer.scalar, map.fortran.allocatable.scalar
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program scalar_pointer_and_allocatable
  use checks
  implicit none
  integer, target :: x
  integer, pointer :: p
  integer, allocatable :: a
  call require_device()
  x = 11; p => x
  allocate (a, source=21)
  !$omp target enter data map(to: p, a)
  call expect('presence of x', is_present(x), .true.)
  !$omp target map(tofrom: p, a)
  p = p + 100
  a = a + p
  !$omp end target
  call expect('[x, a] while present', [x, a], [11, 21])
  !$omp target exit data map(from: p, a)
  call expect('[x, a]', [x, a], [111, 132])
  call expect('association of p', associated(p, x), .true.)
  call expect('presence of x afterwards', is_present(x), .false.)
  call finish()
end program
