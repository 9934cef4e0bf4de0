! Complex intrinsics give the host's results on the device, to a relative error of 1e-5.
! COVERS: fortran.runtime.complex-functions
include 'check.inc'
program complex_functions
  use checks
  implicit none
  complex(4) :: z, single(4)
  complex(8) :: w, double(4)
  z = (1.5, -0.75); w = z
  !$omp target map(to: z, w) map(from: single, double)
  single(1) = abs(z); single(2) = sqrt(z); single(3) = exp(z); single(4) = log(z)
  double(1) = abs(w); double(2) = sqrt(w); double(3) = sin(w); double(4) = cos(w)
  !$omp end target
  single = single / [complex(4) :: abs(z), sqrt(z), exp(z), log(z)]
  double = double / [complex(8) :: abs(w), sqrt(w), sin(w), cos(w)]
  call expect('the results of kind 4 within the tolerance', count(abs(single - 1) < 1e-5), 4)
  call expect('the results of kind 8 within the tolerance', count(abs(double - 1) < 1e-5), 4)
  call finish()
end program
