! A local variable has a lasting copy on each device that corresponds to no other.
! COVERS: declare-target.local
! REQUIRES: separate-memory, several-devices
! OPENMP: 6.0
! NEVER-PASSED: no bundled compiler has the local clause
include 'check.inc'
module levels
  implicit none
  integer :: level = 11
  !$omp declare target local(level)
contains
  integer function raised()
    !$omp declare target
    level = level + 100
    raised = level
  end function

  integer function raised_on(number) result(seen)
    integer, value :: number
    !$omp target device(number) map(from: seen)
    seen = raised()
    !$omp end target
  end function
end module

program local_clause
  use checks
  use levels
  implicit none
  call require_device()
  level = 21
  call expect('device 0', raised_on(0), 111)
  call expect('device 0 again', raised_on(0), 211)
  call expect('device 1', raised_on(1), 111)
  call expect('the host', level, 21)
  call finish()
end program
