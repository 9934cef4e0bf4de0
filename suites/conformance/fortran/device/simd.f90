! A simd loop gives the results of running in order, within its safelen.
! COVERS: device.simd
include 'check.inc'
program simd
  use checks
  implicit none
  integer :: chain(44), total, i
  call require_device()
  chain = 0; chain(1:4) = [1, 2, 3, 4]; total = 7
  !$omp target map(tofrom: chain, total)
  !$omp simd safelen(4) reduction(+: total)
  do i = 5, 43
    chain(i) = chain(i - 4) + 4
    total = total + chain(i)
  end do
  !$omp end target
  call expect('chain', chain, [(i, i = 1, 43), 0])
  call expect('total', total, 943)
  call finish()
end program
