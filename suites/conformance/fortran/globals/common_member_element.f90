! An element of a mapped common block member, named by a constant subscript, is the mapped copy's.
! COVERS: map.fortran.common-block.member.element
include 'check.inc'
program common_member_element
  use checks
  implicit none
  integer :: unnamed, list(3)
  common /storage/ unnamed, list
  call require_device()
  list = [11, 12, 13]
  !$omp target map(tofrom: list)
  list(2) = list(2) + 100
  !$omp end target
  call expect('list', list, [11, 112, 13])
  call finish()
end program
