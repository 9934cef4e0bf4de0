! A statement beside teams in a region, distribute inside parallel, and a branch out of a region are
! each rejected.
! COVERS: error.compile.teams-nesting, error.compile.distribute-nesting, error.compile.branch
! RUN: %build && %run
! RUN: %build-rejected -DBESIDE
! RUN: %build-rejected -DINSIDE
! RUN: %build-rejected -DBRANCH
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: a(2), i
  a = [11, 12]
  !$omp target map(tofrom: a)
#ifdef BESIDE
  a(1) = 0
#endif
  !$omp teams
#ifdef INSIDE
  !$omp parallel
#endif
  !$omp distribute
  do i = 1, 2
    a(i) = a(i) + 100
  end do
#ifdef INSIDE
  !$omp end parallel
#endif
  !$omp end teams
  !$omp end target
#ifdef BRANCH
  !$omp target map(to: a)
  if (a(1) > 0) go to 10
  !$omp end target
#endif
10 call expect('a', a, [111, 112])
  call finish()
end program
