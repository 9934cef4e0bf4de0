! Regions in different source files share the device procedures and variables that one defines.
! COVERS: image.separate-compilation
! REQUIRES: separate-memory
! RUN: %compile -c %S/Inputs/counter.f90 -o %t.o
! RUN: %build %t.o
! RUN: %run
include 'check.inc'
program two_source_files
  use checks
  use counters
  implicit none
  call require_device()
  call advance_on_device()
  !$omp target
  call advance(2000)
  !$omp end target
  call expect('the host''s counter', counter, 10)
  !$omp target update from(counter)
  call expect('the device''s counter', counter, 2110)
  call finish()
end program
