! No atomic update is lost, a capture gives the value next to its own update, and a read sees the
! whole of one write.
! COVERS: device.atomic, device.atomic.capture, device.atomic.read-write
include 'check.inc'
program atomics
  use checks
  use, intrinsic :: iso_fortran_env, only: int64
  implicit none
  integer, parameter :: n = 100
  integer(int64), parameter :: ones = int(z'0101010101010101', int64)
  integer(int64) :: word, words(n)
  integer :: largest, tickets, ticket, holders(0:n), i
  double precision :: halves
  call require_device()
  halves = 0.25d0; largest = -5; tickets = 0; holders = 0; word = 0
  !$omp target parallel do num_threads(70) private(ticket) &
  !$omp& map(tofrom: halves, largest, tickets, holders, word) map(from: words)
  do i = 1, n
    !$omp atomic
    halves = halves + 0.5d0
    !$omp atomic
    largest = max(largest, mod(7 * i, n))
    !$omp atomic capture
    ticket = tickets
    tickets = tickets + 1
    !$omp end atomic
    holders(ticket) = holders(ticket) + 1
    !$omp atomic write
    word = i * ones
    !$omp atomic read
    words(i) = word
  end do
  call expect('halves', halves, 50.25d0)
  call expect('largest', largest, n - 1)
  call expect('holders', holders, [(1, i = 1, n), 0])
  call expect('the number of whole words', count(words > 0 .and. mod(words, ones) == 0), n)
  call finish()
end program
