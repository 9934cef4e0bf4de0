! The thread that counts itself last sees what the others wrote before they did, if the count is
! acquired and released.
! COVERS: device.atomic.acquire-release
! OPENMP: 5.0
include 'check.inc'
program atomic_acquire_release
  use checks
  use omp_lib
  implicit none
  integer :: parts(70), arrived, place, total, threads, i
  call require_device()
  parts = 0; arrived = 0; total = 1000; threads = 0
  !$omp target parallel num_threads(70) private(place, i) &
  !$omp& map(tofrom: parts, arrived, total, threads)
  parts(omp_get_thread_num() + 1) = omp_get_thread_num() + 1
  !$omp atomic capture acq_rel
  arrived = arrived + 1
  place = arrived
  !$omp end atomic
  if (place == omp_get_num_threads()) then
    threads = place
    do i = 1, 70
      total = total + parts(i)
    end do
  end if
  !$omp end target parallel
  call expect('whether a thread was last', threads > 0, .true.)
  call expect('total', total, 1000 + threads * (threads + 1) / 2)
  call finish()
end program
