! A lastprivate iteration variable leaves a loop construct with the value that ended the loop.
! COVERS: loop.lastprivate
! OPENMP: 5.0
! NEVER-PASSED: no bundled Fortran compiler accepts lastprivate on loop in a region
include 'check.inc'
program loop_lastprivate
  use checks
  use omp_lib
  implicit none
  integer :: list(7), i
  call require_device()
  list = 0; i = -9
  !$omp target map(tofrom: i, list)
  !$omp parallel num_threads(2) shared(i)
  !$omp loop lastprivate(i)
  do i = 1, 7, 3
    list(i) = list(i) + 10 + i
  end do
  !$omp end parallel
  !$omp end target
  call expect('i', i, 10)
  call expect('list', list, [11, 0, 0, 14, 0, 0, 17])
  call finish()
end program
