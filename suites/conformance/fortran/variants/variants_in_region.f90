! Variants for kind(nohost) and for the target construct replace their bases in a region alone.
! COVERS: variant.device, variant.construct
! OPENMP: 5.0
! NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
include 'check.inc'

module functions
contains
  integer function replacement()
    !$omp declare target
    replacement = 22
  end function
  integer function in_region()
    !$omp declare target
    in_region = 23
  end function
  integer function by_device()
    !$omp declare target
    !$omp declare variant(replacement) match(device={kind(nohost)})
    by_device = 11
  end function
  integer function by_construct()
    !$omp declare variant(in_region) match(construct={target})
    by_construct = 12
  end function
end module

program main
  use checks
  use functions
  implicit none
  integer :: seen(2)
  !$omp target map(from: seen)
  seen(1) = by_device()
  seen(2) = by_construct()
  !$omp end target
  call expect('in the region', seen, [22, 23])
  call expect('on the host', [by_device(), by_construct()], [11, 12])
  call finish()
end program
