! A reduction item of a combined target construct is mapped tofrom.
! COVERS: map.implicit.reduction
! OPENMP: 5.0
include 'check.inc'
program reduction_item_is_mapped
  use checks
  implicit none
  integer :: total, i
  call require_device()
  total = 100
  !$omp target teams distribute parallel do reduction(+: total)
  do i = 1, 4
    total = total + i
  end do
  call expect('total', total, 110)
  call finish()
end program
