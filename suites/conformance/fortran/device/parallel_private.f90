! A team has at most the threads asked for, each with its own number and its own private items, and
! none passes a barrier before all have come.
! COVERS: device.parallel.threads, device.parallel.private, device.barrier
! COVERS: device.barrier.partial-team
include 'check.inc'
program parallel_private
  use checks
  use omp_lib
  implicit none
  integer, parameter :: most = 37
  integer :: threads, own(0:most), next(0:most), scratch, start, me, i
  call require_device()
  threads = 0; own = 0; next = 0; scratch = 11; start = 200
  !$omp target map(tofrom: threads, own, next, scratch, start)
  !$omp parallel num_threads(most) private(scratch, me) firstprivate(start)
  me = min(omp_get_thread_num(), most)
  scratch = mod(me + 1, omp_get_num_threads())
  start = start + me
  own(me) = own(me) + start
  !$omp barrier
  next(me) = own(scratch) + 1000 * start
  if (me == 0) threads = omp_get_num_threads()
  !$omp end parallel
  !$omp end target
  call expect('the number of threads', threads, max(1, min(threads, most)))
  call expect('own', own, [(merge(200 + i, 0, i < threads), i = 0, most)])
  call expect('next', next(:threads - 1), &
    [(200200 + mod(i + 1, threads) + 1000 * i, i = 0, threads - 1)])
  call expect('the originals', [scratch, start], [11, 200])
  call finish()
end program
