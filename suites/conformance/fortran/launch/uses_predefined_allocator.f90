! A predefined allocator in uses_allocators can give a region's private item its storage.
! COVERS: launch.uses-allocators.predefined
! OPENMP: 5.0
! NEVER-PASSED: no bundled Fortran compiler parses uses_allocators
include 'check.inc'
program uses_predefined_allocator
  use checks
  use omp_lib
  implicit none
  integer :: x, seen
  call require_device()
  x = 11
  !$omp target uses_allocators(omp_default_mem_alloc) private(x) map(from: seen) &
  !$omp   allocate(omp_default_mem_alloc: x)
  x = 22
  seen = x
  !$omp end target
  call expect('seen', seen, 22)
  call expect('x', x, 11)
  call finish()
end program
