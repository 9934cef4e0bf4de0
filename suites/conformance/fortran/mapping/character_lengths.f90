! A character variable is mapped with its length, whether that is fixed or assumed.
! COVERS: map.fortran.character
! REQUIRES: separate-memory
include 'check.inc'
program character_lengths
  use checks
  implicit none
  character(5) :: fixed
  call require_device()
  fixed = 'abcde'
  !$omp target map(tofrom: fixed)
  fixed(5:5) = fixed(1:1)
  !$omp end target
  call expect('the fixed length', fixed == 'abcda', .true.)
  call repeat_first(fixed(2:4))
  call expect('the assumed length', fixed == 'abcba', .true.)
  call finish()
contains
  subroutine repeat_first(text)
    character(*) :: text
    !$omp target map(tofrom: text)
    text(len(text):len(text)) = text(1:1)
    !$omp end target
  end subroutine
end program
