! The type tofrom acts as to on enter data, and as from on exit data.
! COVERS: map.type.tofrom-enter-exit
! REQUIRES: separate-memory
! OPENMP: 5.2
! NEVER-PASSED: no bundled Fortran compiler accepts tofrom on enter data
include 'check.inc'
program tofrom_on_enter_and_exit
  use checks
  implicit none
  integer :: x
  call require_device()
  x = 11
  !$omp target enter data map(tofrom: x)
  x = 21
  !$omp target exit data map(always, tofrom: x)
  call expect('x', x, 11)
  call expect('presence', is_present(x), .false.)
  call finish()
end program
