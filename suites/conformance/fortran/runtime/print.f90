! List-directed output works on the device, and each statement's line stays whole when many threads
! print.
! COVERS: fortran.runtime.print
! RUN: %build && %run | FileCheck %s --match-full-lines
! CHECK: integers -7 12345678901 11 13
! CHECK-NEXT: reals 1.5{{0*}} -2.25{{0*}} (1.5{{0*}},-3.5{{0*}})
! CHECK-NEXT: 100% joined T F T
! CHECK-COUNT-70: begin {{[0-9]+}} 11 12 13 end
! CHECK-NOT: {{.+}}
program print_lists
  implicit none
  integer :: a(3), i
  logical :: flags(2)
  a = [11, 12, 13]; flags = [.false., .true.]
  !$omp target map(to: a, flags)
  print *, 'integers', -7_1, 12345678901_8, a(1:3:2)
  print *, 'reals', 1.5, -2.25d0, (1.5, -3.5)
  write (*, *) '100% ', 'joined', .true., flags
  !$omp end target
  !$omp target parallel do map(to: a)
  do i = 1, 70
    print *, 'begin', i, a, 'end'
  end do
end program
