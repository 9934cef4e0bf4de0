! Device and construct selectors match in a region's device code; on the host the otherwise clause is
! used.
! COVERS: metadirective.device, metadirective.construct, metadirective.otherwise
! OPENMP: 5.2
! NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: levels(3), i
  !$omp target map(from: levels(1:2))
  !$omp metadirective when(device={kind(nohost)}: parallel do) otherwise(nothing)
  do i = 1, 1
    levels(1) = omp_get_level()
  end do
  !$omp metadirective when(construct={target}: parallel do) otherwise(nothing)
  do i = 1, 1
    levels(2) = omp_get_level()
  end do
  !$omp end target
  !$omp metadirective when(construct={target}: nothing) otherwise(parallel do)
  do i = 1, 1
    levels(3) = omp_get_level()
  end do
  call expect('levels', levels, [1, 1, 1])
  call finish()
end program
