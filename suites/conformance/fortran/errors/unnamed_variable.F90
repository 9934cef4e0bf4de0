! Under defaultmap(none) on target, or default(none) on teams, a variable that no clause names is
! rejected.
! COVERS: error.compile.defaultmap-none, error.compile.default-none
! OPENMP: 5.0
! RUN: %build -DMAPPED=x,y -DSHARED=x,y && %run
! RUN: %build-rejected -DMAPPED=x -DSHARED=x,y
! RUN: %build-rejected -DMAPPED=x,y -DSHARED=x
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: x, y
  x = 11
  y = 22
  !$omp target defaultmap(none) map(tofrom: MAPPED)
  !$omp teams num_teams(1) default(none) shared(SHARED)
  x = x + y
  !$omp end teams
  !$omp end target
  call expect('x', x, 33)
  call finish()
end program
