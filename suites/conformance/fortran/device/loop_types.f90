! Loops with variables of any integer kind, steps in either direction and collapse run exactly their
! iterations.
! COVERS: device.loop.types, device.loop.collapse
include 'check.inc'
program loop_types
  use checks
  use, intrinsic :: iso_fortran_env, only: int8, int16, int64
  implicit none
  integer :: visits(-5:6)
  integer(int8) :: tiny_index
  integer(int16) :: short_index
  integer(int64) :: long_index, step, row
  call require_device()
  visits = 0; step = 2_int64**40
  !$omp target parallel do num_threads(3) map(tofrom: visits)
  do tiny_index = 10_int8, -10_int8, -2_int8
    visits(tiny_index / 2) = visits(tiny_index / 2) + 1
  end do
  !$omp target teams distribute parallel do map(tofrom: visits)
  do long_index = -4 * step, 5 * step - 1, step
    visits(long_index / step) = visits(long_index / step) + 20
  end do
  !$omp target parallel do collapse(2) num_threads(4) map(tofrom: visits)
  do row = 0, -3, -3
    do short_index = 1000_int16, 3500_int16, 1000_int16
      visits(row + short_index / 1000) = visits(row + short_index / 1000) + 300
    end do
  end do
  call expect('visits', visits, [1, 21, 21, 321, 321, 321, 321, 321, 321, 21, 1, 0])
  call finish()
end program
