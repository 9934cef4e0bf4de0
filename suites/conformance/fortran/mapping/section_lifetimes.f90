! Sections that touch have their own counts, while a section of a present one shares its count.
! COVERS: map.section.adjacent, map.section.contained, map.section.omitted-bounds
! REQUIRES: separate-memory
include 'check.inc'
program section_lifetimes
  use checks
  implicit none
  integer :: a(0:3)
  call require_device()
  a = [11, 12, 13, 14]
  !$omp target enter data map(to: a(:1))
  !$omp target enter data map(to: a(2:))
  a = [21, 22, 23, 24]
  !$omp target enter data map(to: a(3:3))
  !$omp target exit data map(from: a(:1))
  !$omp target exit data map(from: a(2:))
  call expect('a after one exit of each', a, [11, 12, 23, 24])
  call expect('presence of the first half', is_present(a(1)), .false.)
  !$omp target exit data map(from: a(2:))
  call expect('a', a, [11, 12, 13, 14])
  call expect('presence of the second half', is_present(a(3)), .false.)
  call finish()
end program
