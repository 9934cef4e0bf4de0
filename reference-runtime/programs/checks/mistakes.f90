! The same mistakes in Fortran. Each mode differs from the valid run by one element or one update.
! REQUIRES: virtual
! RUN: %build -g && env OFFCHECK_CHECK=1 %run valid 2>&1 | count 0
! RUN: %run-aborts bounds | FileCheck %s --check-prefix=CHECK-BOUNDS
! RUN: env OFFCHECK_CHECK=1 %run-aborts unwritten | FileCheck %s --check-prefix=CHECK-UNWRITTEN
! RUN: env OFFCHECK_CHECK=1 %run-aborts overrun | FileCheck %s --check-prefix=CHECK-HEAP
! RUN: env OFFCHECK_CHECK=1 %run stale 2>&1 | FileCheck %s --check-prefix=CHECK-STALE
! RUN: env OFFCHECK_CHECK=1 %run dropped 2>&1 | FileCheck %s --check-prefix=CHECK-DROPPED
program mistakes
  implicit none
  character(16) :: mode
  real, allocatable :: heights(:)
  integer :: last, mapped
  real :: seen

  call get_command_argument(1, mode)
  last = merge(8, 7, mode == 'bounds')
  mapped = merge(8, 7, mode == 'overrun')
  allocate(heights(7))
  heights = 2
  !$omp target map(from: seen)
  seen = 0
  !$omp end target

  ! CHECK-HEAP: section outside its host allocation {{.*}}'heights{{.*}} runs 4 bytes past the end of a heap block of 28 bytes
  !$omp target enter data map(alloc: heights(1:mapped))
  !$omp target update to(heights) if(mode /= 'unwritten')
  if (mode == 'stale') heights(1) = 3
  !$omp target map(tofrom: seen)
  ! CHECK-UNWRITTEN: use of unwritten data {{.*}}mistakes.f90:[[#@LINE+4]])
  ! CHECK-UNWRITTEN: is at offset 0 of 'heights
  ! CHECK-STALE: read of a stale copy {{.*}}mistakes.f90:[[#@LINE+2]])
  ! CHECK-STALE: is at offset 0 of 'heights
  seen = heights(1) + 1
  ! CHECK-BOUNDS: out of bounds {{.*}} wrote 4 bytes {{.*}}mistakes.f90:[[#@LINE+2]])
  ! CHECK-BOUNDS-NEXT: is 0 bytes past the end of 'heights
  heights(last) = 5
  !$omp end target
  ! CHECK-DROPPED: results dropped
  ! CHECK-DROPPED-NEXT: is at offset 24 of 'heights
  !$omp target update from(heights) if(mode /= 'dropped')
  !$omp target exit data map(delete: heights)
  if (seen /= 3) error stop 'the sum is wrong'
end program
