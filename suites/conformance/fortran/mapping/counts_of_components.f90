! Components that are entered together share one count, which a construct changes by one.
! COVERS: map.struct.reference-count, map.reference-count.once-per-construct
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
program counts_of_components
  use checks
  implicit none
  type :: pair
    integer :: left, right
  end type
  type(pair) :: p
  call require_device()
  p = pair(11, 12)
  !$omp target enter data map(to: p%left, p%right)
  !$omp target enter data map(to: p%left, p%right)
  p = pair(21, 22)
  !$omp target exit data map(from: p%left, p%right)
  call expect('p after one exit', [p%left, p%right], [21, 22])
  call expect('presence after one exit', is_present(p%left) .and. is_present(p%right), .true.)
  !$omp target exit data map(from: p%left, p%right)
  call expect('p after two exits', [p%left, p%right], [11, 12])
  call expect('presence after two exits', is_present(p%left) .or. is_present(p%right), .false.)
  call finish()
end program
