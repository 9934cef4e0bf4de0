! No atomic update is lost in a combined construct, for integer(2).
! Written by generate-matrix.
! COVERS: combined.atomic, combined.equivalent
include 'check.inc'

program main
  use checks
  implicit none
  integer, parameter :: n = 1000
  integer(2) :: input(n), bits(n), output(n)
  integer(2) :: total, host_total
  integer(2) :: doubled, host_doubled
  integer(2) :: masked, host_masked
  integer(2) :: merged, host_merged
  integer(2) :: toggled, host_toggled
  integer :: i

  call require_device()
  input = 1
  input(7::199) = 2
  bits = 0
  bits(9::199) = [1, 2, 4, 8, 16]
  total = 5
  host_total = 5
  doubled = 3
  host_doubled = 3
  masked = 127
  host_masked = 127
  merged = 64
  host_merged = 64
  toggled = 9
  host_toggled = 9

  !$omp target teams distribute &
  !$omp   map(to : input, bits) &
  !$omp   map(from : output) &
  !$omp   map(tofrom : total) &
  !$omp   map(tofrom : doubled) &
  !$omp   map(tofrom : masked) &
  !$omp   map(tofrom : merged) &
  !$omp   map(tofrom : toggled) &
  !$omp   num_teams(3)
  do i = 1, n
    output(i) = input(i) + bits(n + 1 - i)
    !$omp atomic
    total = total + input(i)
    !$omp atomic
    doubled = doubled * input(i)
    !$omp atomic
    masked = iand(masked, not(bits(i)))
    !$omp atomic
    merged = ior(merged, bits(i))
    !$omp atomic
    toggled = ieor(toggled, bits(i))
  end do

  do i = 1, n
    host_total = host_total + input(i)
    host_doubled = host_doubled * input(i)
    host_masked = iand(host_masked, not(bits(i)))
    host_merged = ior(host_merged, bits(i))
    host_toggled = ieor(host_toggled, bits(i))
  end do
  call expect('wrong elements', count(output /= input + bits(n:1:-1)), 0)
  call expect('total', dble(total), dble(host_total))
  call expect('doubled', dble(doubled), dble(host_doubled))
  call expect('masked', dble(masked), dble(host_masked))
  call expect('merged', dble(merged), dble(host_merged))
  call expect('toggled', dble(toggled), dble(host_toggled))
  call finish()
end program
