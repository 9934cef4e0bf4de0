! A routine that enters its argument leaves nothing else mapped, so later locals can be mapped.
! COVERS: map.fortran.dummy.enter-exit
! REQUIRES: separate-memory
! RUN: %build -O0 && %run
include 'check.inc'
subroutine enter(list, n)
  implicit none
  integer :: n, list(n)
  !$omp target enter data map(to: list)
end subroutine

! Being recursive, it has its array on the stack, where the variables of `enter` were.
recursive subroutine use_local(total)
  implicit none
  integer :: total, local(512), i
  local = 3
  !$omp target map(to: local) map(from: total)
  total = 0
  do i = 1, 512
    total = total + local(i)
  end do
  !$omp end target
end subroutine

program enter_data_in_routine
  use checks
  implicit none
  integer :: a(2), total
  call require_device()
  a = [11, 12]
  call enter(a, 2)
  call use_local(total)
  call expect('total', total, 1536)
  call expect('presence of a', is_present(a(2)), .true.)
  !$omp target exit data map(release: a)
  call expect('presence of a afterwards', is_present(a(2)), .false.)
  call finish()
end program
