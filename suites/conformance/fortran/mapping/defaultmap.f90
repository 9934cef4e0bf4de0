! defaultmap sets how the scalars, aggregates and allocatables that no clause names are treated.
! COVERS: map.defaultmap, map.defaultmap.allocatable
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program defaultmap
  use checks
  implicit none
  integer :: scalar, list(2)
  integer, allocatable :: grown(:)
  call require_device()
  scalar = 100; list = [11, 12]
  allocate (grown(2), source=[21, 22])
  !$omp target defaultmap(tofrom: scalar) defaultmap(firstprivate: aggregate) &
  !$omp        defaultmap(to: allocatable)
  scalar = scalar + list(2) + grown(2)
  list(2) = 0; grown(2) = 0
  !$omp end target
  call expect('scalar', scalar, 134)
  call expect('list', list, [11, 12])
  call expect('grown', grown, [21, 22])
  call finish()
end program
