! Fused loops take turns, one iteration of each, until the longest has ended.
! COVERS: device.fuse
! OPENMP: 6.0
! NEVER-PASSED: no bundled Fortran compiler has the fuse construct
include 'check.inc'
program fuse
  use checks
  implicit none
  integer :: number, i, j
  call require_device()
  number = 0
  !$omp target map(tofrom: number)
  !$omp fuse
  do i = 1, 2
    number = 10 * number + i
  end do
  do j = 9, 6, -1
    number = 10 * number + j
  end do
  !$omp end fuse
  !$omp end target
  call expect('number', number, 192876)
  call finish()
end program
