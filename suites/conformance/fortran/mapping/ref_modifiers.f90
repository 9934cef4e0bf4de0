! Of a pointer, ref_ptr maps no target, while ref_ptee and ref_ptr_ptee do.
! COVERS: map.ref
! REQUIRES: separate-memory
! OPENMP: 6.0
! NEVER-PASSED: no bundled compiler has implemented the ref modifiers
include 'check.inc'
program ref_modifiers
  use checks
  implicit none
  integer, target :: a(2)
  integer, pointer :: p(:)
  call require_device()
  a = [11, 12]; p => a
  !$omp target data map(ref_ptr, to: p)
  call expect('presence under ref_ptr', is_present(a(1)), .false.)
  !$omp end target data
  !$omp target data map(ref_ptee, to: p)
  call expect('presence under ref_ptee', is_present(a(1)), .true.)
  !$omp end target data
  !$omp target map(ref_ptr_ptee, tofrom: p)
  p(2) = p(2) + 100
  !$omp end target
  call expect('a', a, [11, 112])
  call finish()
end program
