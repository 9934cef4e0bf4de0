! Heat spreads over two grids that stay on the device and change places in each step. The host
! changes the boundary half-way, and gets exactly its own result, as every value is a short binary
! fraction.
! COVERS: application.stencil
include 'check.inc'
module heat
  implicit none
  integer, parameter :: rows = 14, columns = 19
contains
  subroutine step(old, new)
    double precision :: old(rows, columns), new(rows, columns)
    integer :: i, j
    !$omp target teams distribute parallel do collapse(2) num_teams(3) map(to: old) map(tofrom: new)
    do j = 2, columns - 1
      do i = 2, rows - 1
        new(i, j) = (old(i - 1, j) + old(i + 1, j) + old(i, j - 1) + old(i, j + 1)) / 4
      end do
    end do
  end subroutine
end module

program stencil
  use checks
  use heat
  implicit none
  double precision :: grid(rows, columns), spare(rows, columns), wanted(rows, columns)
  integer :: done, i
  call require_device()
  grid = reshape([(mod(7 * i, 23) + 1, i = 1, rows * columns)], shape(grid))
  spare = grid; wanted = grid
  !$omp target data map(tofrom: grid) map(to: spare)
  do done = 0, 10, 2
    if (done == 6) then
      grid(:, 1) = 100; spare(:, 1) = 100
      !$omp target update to(grid(:, 1:1), spare(:, 1:1))
    end if
    call step(grid, spare)
    call step(spare, grid)
  end do
  !$omp end target data

  do done = 0, 11
    if (done == 6) wanted(:, 1) = 100
    wanted(2:rows - 1, 2:columns - 1) = &
      (wanted(:rows - 2, 2:columns - 1) + wanted(3:, 2:columns - 1) + &
       wanted(2:rows - 1, :columns - 2) + wanted(2:rows - 1, 3:)) / 4
  end do
  call expect('the number of wrong cells', count(grid /= wanted), 0)
  call finish()
end program
