! A type's default mapper decides what a map moves, unless the clause names another mapper.
! COVERS: mapper.default, mapper.named, map.attach.member
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program mapper
  use checks
  implicit none
  type :: view
    integer :: step
    integer, pointer :: values(:)
  end type
  !$omp declare mapper(view :: v) map(to: v%step) map(tofrom: v%values)
  !$omp declare mapper(read_only: view :: v) map(tofrom: v%step) map(to: v%values)
  type(view) :: x
  integer, target :: storage(3)
  call require_device()
  storage = [11, 12, 13]
  x%step = 100
  x%values => storage
  !$omp target map(tofrom: x)
  x%values(2) = x%values(2) + x%step
  x%step = 200
  !$omp end target
  call expect('step and storage by default', [x%step, storage], [100, 11, 112, 13])
  !$omp target map(mapper(read_only), tofrom: x)
  x%step = x%step + x%values(3)
  x%values(3) = 23
  !$omp end target
  call expect('step and storage by name', [x%step, storage], [113, 11, 112, 13])
  call expect('associated(x%values, storage)', associated(x%values, storage), .true.)
  call finish()
end program
