! A declare simd function can be called from a simd loop in a region.
! COVERS: device.declare-simd
include 'check.inc'
module scaling
  implicit none
contains
  integer function scaled(x, factor)
    !$omp declare target
    !$omp declare simd(scaled) uniform(factor)
    integer, value :: x, factor
    scaled = factor * x
  end function
end module

program declare_simd
  use checks
  use scaling
  implicit none
  integer :: values(19), i
  call require_device()
  values = [(i, i = 1, 19)]
  !$omp target map(tofrom: values)
  !$omp simd
  do i = 1, 19
    if (mod(i, 3) /= 0) values(i) = scaled(values(i), 11)
  end do
  !$omp end target
  call expect('values', values, [(merge(11 * i, i, mod(i, 3) /= 0), i = 1, 19)])
  call finish()
end program
