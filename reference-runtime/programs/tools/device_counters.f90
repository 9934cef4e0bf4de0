! flang's counters are exact too.
! REQUIRES: llvm-22 && !cuda-driver
! RUN: %build -fprofile-generate
! RUN: env LLVM_PROFILE_FILE=%t.folder/counts %run
! RUN: llvm-profdata-22 show --all-functions --counts %t.folder/*.counts | FileCheck %s
! CHECK: Block counts: [1000000]
program counted
  implicit none
  integer, parameter :: n = 1000000
  integer, save :: a(n)
  integer :: i

  !$omp target teams distribute parallel do map(from: a)
  do i = 1, n
    a(i) = i
  end do
  if (a(n) /= n) stop 1
end program
