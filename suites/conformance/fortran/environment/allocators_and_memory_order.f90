! Under dynamic_allocators a region may name an allocator without uses_allocators, and under a default
! memory order of seq_cst a plain atomic publishes what was written before it.
! COVERS: requires.dynamic-allocators, requires.atomic-default-mem-order
! OPENMP: 5.0
program main
  use omp_lib
  implicit none
  !$omp requires dynamic_allocators atomic_default_mem_order(seq_cst)
  integer :: data(32), arrived, total, before, i
  arrived = 0
  total = 0
  !$omp target map(from: data) map(tofrom: arrived, total)
  !$omp parallel private(before) allocate(omp_default_mem_alloc: before) num_threads(8)
  !$omp do
  do i = 1, 32
    data(i) = i
    !$omp atomic capture
    before = arrived
    arrived = arrived + 1
    !$omp end atomic
    if (before == 31) total = sum(data)
  end do
  !$omp end parallel
  !$omp end target
  print '(a, i0, a)', 'total is ', total, ', expected 528'
  if (total /= 528) stop 1
end program
