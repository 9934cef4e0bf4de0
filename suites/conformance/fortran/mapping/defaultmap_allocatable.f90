! The allocatable and pointer categories of defaultmap each choose their own kind of variable.
! COVERS: map.defaultmap.allocatable
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program defaultmap_allocatable
  use checks
  implicit none
  integer, allocatable :: a(:)
  integer, pointer :: p(:)
  call require_device()
  allocate (a(1), source=11)
  allocate (p(1), source=21)
  !$omp target defaultmap(to: allocatable)
  p(1) = p(1) + a(1)
  a(1) = 99
  !$omp end target
  call expect('after the category allocatable', [a, p], [11, 32])
  !$omp target defaultmap(to: pointer)
  a(1) = a(1) + p(1)
  p(1) = 99
  !$omp end target
  call expect('after the category pointer', [a, p], [43, 32])
  deallocate (p)
  call finish()
end program
