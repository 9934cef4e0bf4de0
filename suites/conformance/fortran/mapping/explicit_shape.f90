! An array whose bounds are known only at run time is mapped whole, and keeps those bounds.
! COVERS: map.fortran.explicit-shape, map.fortran.automatic
! REQUIRES: separate-memory
include 'check.inc'
program explicit_shape
  use checks
  implicit none
  integer :: a(8)
  call require_device()
  a = [11, 12, 13, 14, 15, 16, 17, 18]
  call add_rows(a, 2, 4)
  call expect('a as 2 by 3', a, [111, 212, 113, 214, 115, 216, 17, 18])
  call add_rows(a, 4, 3)
  call expect('a as 4 by 2', a, [211, 412, 413, 614, 215, 416, 317, 418])
  call finish()
contains
  subroutine add_rows(grid, rows, last)
    integer :: rows, last, grid(rows, 2:last), automatic(rows), i, j
    automatic = [(100 * i, i = 1, rows)]
    !$omp target map(to: automatic)
    do j = lbound(grid, 2), ubound(grid, 2)
      do i = 1, size(automatic)
        grid(i, j) = grid(i, j) + automatic(i)
      end do
    end do
    automatic(rows) = -1
    !$omp end target
    call expect('automatic(rows)', automatic(rows), 100 * rows)
  end subroutine
end program
