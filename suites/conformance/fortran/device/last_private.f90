! A lastprivate item takes the value of the last iteration, and a loop variable the one after it.
! COVERS: device.loop.lastprivate
include 'check.inc'
program last_private
  use checks
  implicit none
  integer :: last, i
  call require_device()
  last = -1; i = -1
  !$omp target map(tofrom: last, i)
  !$omp parallel do num_threads(5) lastprivate(last, i)
  do i = 3, 100, 4
    last = 1000 + i
  end do
  !$omp end target
  call expect('last', last, 1099)
  call expect('i', i, 103)
  call finish()
end program
