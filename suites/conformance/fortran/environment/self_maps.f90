! Under self_maps a mapped item is the original storage, so even a to map shows the region's write.
! COVERS: requires.self-maps
! OPENMP: 6.0
! NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
program main
  implicit none
  !$omp requires self_maps
  integer :: a(1)
  a = 11
  !$omp target map(to: a)
  a(1) = 22
  !$omp end target
  print '(a, i0, a)', 'a is ', a, ', expected 22'
  if (a(1) /= 22) stop 1
end program
