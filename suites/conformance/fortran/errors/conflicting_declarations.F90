! A declare target variable can be neither threadprivate nor link as well.
! COVERS: error.compile.threadprivate, error.compile.enter-and-link
! RUN: %build -DOWN=other -DLINKED=linked && %run
! RUN: %build-rejected -DOWN=declared -DLINKED=linked
! RUN: %build-rejected -DOWN=other -DLINKED=declared
include 'check.inc'

module variables
  integer :: declared = 11, linked = 22, other = 33
  !$omp declare target (declared)
  !$omp threadprivate(OWN)
  !$omp declare target link(LINKED)
end module

program main
  use checks
  use variables
  implicit none
  integer :: seen
  !$omp target map(from: seen)
  seen = declared
  !$omp end target
  call expect('seen', seen, 11)
  call finish()
end program
