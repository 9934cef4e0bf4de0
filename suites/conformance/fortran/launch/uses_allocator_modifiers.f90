! The memspace and traits modifiers of uses_allocators describe the allocator that it makes.
! COVERS: launch.uses-allocators.modifiers
! OPENMP: 5.2
! NEVER-PASSED: no bundled Fortran compiler parses uses_allocators
include 'check.inc'
program uses_allocator_modifiers
  use, intrinsic :: iso_c_binding
  use checks
  use omp_lib
  implicit none
  type(omp_alloctrait), parameter :: wanted(1) = [omp_alloctrait(omp_atk_alignment, 4096)]
  integer(omp_allocator_handle_kind) :: aligned
  integer(c_intptr_t) :: address
  type(c_ptr) :: memory
  call require_device()
  !$omp target uses_allocators(memspace(omp_default_mem_space), traits(wanted): aligned) &
  !$omp   private(memory) map(from: address)
  memory = omp_alloc(24_c_size_t, aligned)
  address = transfer(memory, 0_c_intptr_t)
  call omp_free(memory, aligned)
  !$omp end target
  call expect('whether there was memory', address /= 0, .true.)
  call expect('the misalignment', int(modulo(address, 4096_c_intptr_t)), 0)
  call finish()
end program
