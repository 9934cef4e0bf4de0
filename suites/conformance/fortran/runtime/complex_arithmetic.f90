! Complex products and quotients of both kinds are right on the device, to within 1e-4.
! COVERS: fortran.runtime.complex
include 'check.inc'
program complex_arithmetic
  use checks
  implicit none
  complex(4) :: z(4)
  complex(8) :: w(4)
  z(1:2) = [(11, 2), (3, -4)]; w(1:2) = z(1:2)
  !$omp target map(tofrom: z, w)
  z(3) = z(1) * z(2); z(4) = z(1) / z(2)
  w(3) = w(1) * w(2); w(4) = w(1) / w(2)
  !$omp end target
  call expect('kind 4', nint(1e4 * [real(z(3:)), aimag(z(3:))]), 10000 * [41, 1, -38, 2])
  call expect('kind 8', nint(1e4 * [real(w(3:)), aimag(w(3:))]), 10000 * [41, 1, -38, 2])
  call finish()
end program
