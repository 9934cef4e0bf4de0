! Under unified_shared_memory a region follows a host pointer whose target no clause has mapped.
! COVERS: map.unified-shared-memory
! OPENMP: 5.0
program unified_memory
  implicit none
  !$omp requires unified_shared_memory
  type :: node
    integer :: value
    type(node), pointer :: next
  end type
  type(node) :: first
  first%value = 100
  allocate (first%next)
  first%next%value = 12
  !$omp target map(to: first)
  first%next%value = first%next%value + first%value
  !$omp end target
  if (first%next%value /= 112) error stop 'the target was not changed'
  deallocate (first%next)
end program
