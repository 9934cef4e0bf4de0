! A region whose if clause is false runs on the host's data, unless the clause names parallel.
! COVERS: launch.if-clause, launch.if-clause.modifier
! REQUIRES: separate-memory
include 'check.inc'
program if_false
  use checks
  use omp_lib
  implicit none
  integer :: x, threads
  logical :: no
  call require_device()
  x = 11; no = omp_get_num_devices() < 0
  !$omp target data map(tofrom: x)
  !$omp target if(no) map(tofrom: x)
  x = x + 100
  !$omp end target
  call expect('x on the host', x, 111)
  !$omp target parallel if(parallel: no) num_threads(2) map(tofrom: x) map(from: threads)
  if (omp_get_thread_num() == 0) then
    x = x + 2000
    threads = omp_get_num_threads()
  end if
  !$omp end target parallel
  call expect('the threads', threads, 1)
  call expect('x on the host afterwards', x, 111)
  !$omp end target data
  call expect('x from the device', x, 2011)
  call finish()
end program
