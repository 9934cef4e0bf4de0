! Each data construct ends the program when an item with the present modifier is absent.
! COVERS: error.present.target-data, error.present.enter-data, error.present.exit-data
! COVERS: error.present.update
! OPENMP: 5.1
! REQUIRES: separate-memory
! RUN: %build && %run none
! RUN: %run-aborts region && %run-aborts enter && %run-aborts update && %run-aborts exit
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: a(2) = [11, 12]
  character(8) :: absent_at
  call get_command_argument(1, absent_at)
  call require_device()
  call prepare('region')
  !$omp target data map(present, to: a)
  !$omp end target data
  call prepare('enter')
  !$omp target enter data map(present, to: a)
  call prepare('update')
  !$omp target update to(present: a)
  call prepare('exit')
  !$omp target exit data map(present, from: a)
  call expect('a', a, [11, 12])
  call finish()
contains
  subroutine prepare(step)
    character(*), intent(in) :: step
    !$omp target exit data map(delete: a)
    !$omp target enter data map(to: a) if(step /= absent_at)
  end subroutine
end program
