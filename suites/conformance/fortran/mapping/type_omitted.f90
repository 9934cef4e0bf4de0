! On target and target data, a map clause without a type copies a whole structure both ways.
! COVERS: map.type.omitted, map.struct.whole
! REQUIRES: separate-memory
include 'check.inc'
program type_omitted
  use checks
  implicit none
  type :: record
    integer :: head
    double precision :: weight
    integer :: list(2)
  end type
  type(record) :: r
  call require_device()
  r = record(11, 0.5d0, [12, 13])
  !$omp target map(r)
  r%list(2) = r%list(2) + r%head
  !$omp end target
  !$omp target data map(r)
  !$omp target map(alloc: r)
  r%weight = r%weight + r%list(2)
  !$omp end target
  call expect('weight in the data region', r%weight, 0.5d0)
  !$omp end target data
  call expect('weight', r%weight, 24.5d0)
  call expect('the integers', [r%head, r%list], [11, 12, 24])
  call finish()
end program
