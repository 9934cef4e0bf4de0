! An atomic compare stores only if its condition holds, and can capture what it found.
! COVERS: device.atomic.compare
! OPENMP: 5.1
include 'check.inc'
program atomic_compare
  use checks
  implicit none
  integer :: owner, untouched, found(100), old, i
  call require_device()
  owner = -1; untouched = 77
  !$omp target parallel do num_threads(70) private(old) map(tofrom: owner, untouched) &
  !$omp& map(from: found)
  do i = 1, 100
    !$omp atomic compare
    if (untouched == 78) untouched = i
    !$omp atomic compare capture
    old = owner
    if (owner == -1) owner = i
    !$omp end atomic
    found(i) = old
  end do
  call expect('untouched', untouched, 77)
  call expect('whether one stored', owner >= 1 .and. owner <= 100, .true.)
  call expect('found', found, [(merge(-1, owner, i == owner), i = 1, 100)])
  call finish()
end program
