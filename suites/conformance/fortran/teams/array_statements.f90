! The array statements in workdistribute are each done once by the league, and take effect in order.
! COVERS: launch.workdistribute
! OPENMP: 6.0
include 'check.inc'
program array_statements
  use checks
  use omp_lib
  implicit none
  integer :: a(4), b(4)
  call require_device()
  a = [1, 2, 3, 4]; b = [100, 200, 300, 400]
  !$omp target teams workdistribute map(tofrom: a, b)
  a = a + 10
  b = b + a(4:1:-1)
  !$omp end target teams workdistribute
  call expect('a', a, [11, 12, 13, 14])
  call expect('b', b, [114, 213, 312, 411])
  call finish()
end program
