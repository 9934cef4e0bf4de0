! Under defaultmap(private) a region writes to neither the host's variable nor its device copy.
! COVERS: map.defaultmap.private
! OPENMP: 6.0
! NEVER-PASSED: no bundled Fortran compiler has private in defaultmap
include 'check.inc'
program defaultmap_private
  use checks
  implicit none
  integer :: a(2), seen
  call require_device()
  a = [11, 12]
  !$omp target data map(tofrom: a)
  !$omp target defaultmap(private: aggregate) map(from: seen)
  a(1) = 21; a(2) = 22
  seen = a(1) + a(2)
  !$omp end target
  !$omp end target data
  call expect('[seen, a]', [seen, a], [43, 11, 12])
  call finish()
end program
