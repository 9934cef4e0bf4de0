! A scope region gives each thread its private items, and reduces over them.
! COVERS: device.scope
! OPENMP: 5.1
include 'check.inc'
program scope
  use checks
  use omp_lib
  implicit none
  integer :: total, scratch, threads
  call require_device()
  total = 100; scratch = 11
  !$omp target parallel num_threads(6) map(tofrom: total, scratch) map(from: threads)
  !$omp scope private(scratch) reduction(+: total)
  scratch = omp_get_thread_num() + 1
  total = total + scratch
  if (scratch == 1) threads = omp_get_num_threads()
  !$omp end scope
  !$omp end target parallel
  call expect('scratch', scratch, 11)
  call expect('total', total, 100 + threads * (threads + 1) / 2)
  call finish()
end program
