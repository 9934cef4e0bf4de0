! Each reduction operator works on a combined construct, for integer(8).
! Written by generate-matrix.
! COVERS: combined.reduction.operators, combined.equivalent
! OPENMP: 5.0
include 'check.inc'

program main
  use checks
  implicit none
  integer, parameter :: n = 1000
  integer(8) :: input(n), bits(n), output(n)
  integer(8) :: total, host_total
  integer(8) :: doubled, host_doubled
  integer(8) :: masked, host_masked
  integer(8) :: merged, host_merged
  integer(8) :: toggled, host_toggled
  integer(8) :: largest, host_largest
  integer(8) :: least, host_least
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
  largest = 4
  host_largest = 4
  least = 4
  host_least = 4

  !$omp target parallel do &
  !$omp   map(to : input, bits) &
  !$omp   map(from : output) &
  !$omp   map(tofrom : total) &
  !$omp   map(tofrom : doubled) &
  !$omp   map(tofrom : masked) &
  !$omp   map(tofrom : merged) &
  !$omp   map(tofrom : toggled) &
  !$omp   map(tofrom : largest) &
  !$omp   map(tofrom : least) &
  !$omp   reduction(+ : total) &
  !$omp   reduction(* : doubled) &
  !$omp   reduction(iand : masked) &
  !$omp   reduction(ior : merged) &
  !$omp   reduction(ieor : toggled) &
  !$omp   reduction(max : largest) &
  !$omp   reduction(min : least)
  do i = 1, n
    output(i) = input(i) + bits(n + 1 - i)
    total = total + input(i)
    doubled = doubled * input(i)
    masked = iand(masked, not(bits(i)))
    merged = ior(merged, bits(i))
    toggled = ieor(toggled, bits(i))
    largest = max(largest, bits(i))
    least = min(least, input(i))
  end do

  do i = 1, n
    host_total = host_total + input(i)
    host_doubled = host_doubled * input(i)
    host_masked = iand(host_masked, not(bits(i)))
    host_merged = ior(host_merged, bits(i))
    host_toggled = ieor(host_toggled, bits(i))
    host_largest = max(host_largest, bits(i))
    host_least = min(host_least, input(i))
  end do
  call expect('wrong elements', count(output /= input + bits(n:1:-1)), 0)
  call expect('total', dble(total), dble(host_total))
  call expect('doubled', dble(doubled), dble(host_doubled))
  call expect('masked', dble(masked), dble(host_masked))
  call expect('merged', dble(merged), dble(host_merged))
  call expect('toggled', dble(toggled), dble(host_toggled))
  call expect('largest', dble(largest), dble(host_largest))
  call expect('least', dble(least), dble(host_least))
  call finish()
end program
