! A lastprivate scalar of a combined target construct is mapped tofrom.
! COVERS: combined.lastprivate.implicit-map
! OPENMP: 5.0
include 'check.inc'
program lastprivate_is_mapped
  use checks
  use omp_lib
  implicit none
  integer :: last, i
  call require_device()
  last = 11
  !$omp target parallel do num_threads(2) lastprivate(last)
  do i = 1, 8
    last = 100 + i
  end do
  call expect('last', last, 108)
  call finish()
end program
