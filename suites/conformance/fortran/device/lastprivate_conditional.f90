! A conditional lastprivate item takes the value of the last iteration that assigned it.
! COVERS: device.loop.lastprivate.conditional
! OPENMP: 5.0
include 'check.inc'
program lastprivate_conditional
  use checks
  implicit none
  integer :: marks(100), found, i
  call require_device()
  marks = 0; marks([4, 38, 57]) = [11, 22, 33]; found = -1
  !$omp target map(to: marks) map(tofrom: found)
  !$omp parallel do num_threads(5) lastprivate(conditional: found)
  do i = 1, 100
    if (marks(i) /= 0) found = marks(i)
  end do
  !$omp end target
  call expect('found', found, 33)
  call finish()
end program
