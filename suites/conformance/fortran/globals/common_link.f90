! A link common block is on the device only while it is mapped.
! COVERS: declare-target.fortran.common-block.link
! REQUIRES: separate-memory
include 'check.inc'
program common_link
  use checks
  implicit none
  integer :: step, total
  common /counters/ step, total
  !$omp declare target link(/counters/)
  call require_device()
  step = 100; total = 11
  call expect('presence before', is_present(total), .false.)
  !$omp target data map(tofrom: /counters/)
  !$omp target map(tofrom: /counters/)
  total = total + step
  !$omp end target
  call expect('total while present', total, 11)
  !$omp end target data
  call expect('presence afterwards', is_present(total), .false.)
  call expect('[step, total]', [step, total], [100, 111])
  call finish()
end program
