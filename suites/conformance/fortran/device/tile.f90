! A tiled nest runs each iteration once, tile by tile.
! COVERS: device.tile
! OPENMP: 5.1
include 'check.inc'
program tile
  use checks
  implicit none
  integer :: order(12), next, i, j
  call require_device()
  order = 0; next = 0
  !$omp target map(tofrom: order, next)
  !$omp tile sizes(2, 3)
  do i = 1, 2
    do j = 1, 6
      next = next + 1
      order(next) = 10 * i + j
    end do
  end do
  !$omp end target
  call expect('order', order, [11, 12, 13, 21, 22, 23, 14, 15, 16, 24, 25, 26])
  call finish()
end program
