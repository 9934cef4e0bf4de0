! An accessible item that is mapped with self is the original storage on the device.
! COVERS: map.self
! OPENMP: 6.0
program self_modifier
  implicit none
  !$omp requires unified_shared_memory
  integer :: x
  x = 11
  !$omp target map(self, to: x)
  x = x + 100
  !$omp end target
  if (x /= 111) error stop 'the original was not changed'
end program
