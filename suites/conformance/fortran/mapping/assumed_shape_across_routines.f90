! Data entered through an assumed-shape dummy of one routine can be used and exited in others.
! COVERS: map.fortran.assumed-shape.enter-exit
! REQUIRES: separate-memory
include 'check.inc'
program assumed_shape_across_routines
  use checks
  implicit none
  integer :: wide(1, 3), tall(2, 1)
  call require_device()
  wide(1, :) = [11, 12, 13]
  tall(:, 1) = [21, 22]
  call upload(wide)
  call upload(tall)
  wide = -1; tall = -2
  call raise_corner(wide)
  call raise_corner(tall)
  call download(wide)
  call expect('wide', [wide], [11, 12, 113])
  call expect('tall before its exit', [tall], [-2, -2])
  call download(tall)
  call expect('tall', [tall], [21, 122])
  call expect('presence afterwards', is_present(wide(1, 1)) .or. is_present(tall(1, 1)), .false.)
  call finish()
contains
  subroutine upload(m)
    integer :: m(:, :)
    !$omp target enter data map(to: m)
  end subroutine
  subroutine raise_corner(m)
    integer :: m(:, :)
    !$omp target
    m(size(m, 1), size(m, 2)) = m(size(m, 1), size(m, 2)) + 100
    !$omp end target
  end subroutine
  subroutine download(m)
    integer :: m(:, :)
    !$omp target exit data map(from: m)
  end subroutine
end program
