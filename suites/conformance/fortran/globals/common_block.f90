! A common block moves as a whole when it is named, and member by member when its members are.
! COVERS: map.fortran.common-block, map.fortran.common-block.member
! REQUIRES: separate-memory
include 'check.inc'
program common_block
  use checks
  implicit none
  integer :: first, second, unnamed, step, list(3), i
  common /whole/ first, second
  common /parts/ unnamed, step, list
  call require_device()
  first = 11; second = 12; unnamed = 7; step = 100; list = [21, 22, 23]
  !$omp target data map(to: step) map(tofrom: list)
  call expect('presence of unnamed', is_present(unnamed), .false.)
  !$omp target map(tofrom: /whole/, step, list)
  second = first + step
  do i = 2, 3
    list(i) = list(i) + step
  end do
  step = 200
  !$omp end target
  unnamed = 8
  !$omp end target data
  call expect('/whole/', [first, second], [11, 111])
  call expect('/parts/', [unnamed, step, list], [8, 100, 21, 122, 123])
  call finish()
end program
