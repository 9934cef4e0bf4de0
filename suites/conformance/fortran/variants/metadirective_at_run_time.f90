! A condition, and the kind of a device that is given by number, are tested when the program runs.
! COVERS: metadirective.condition, metadirective.target-device
! OPENMP: 5.1
! NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
include 'check.inc'

program main
  use checks
  use omp_lib
  implicit none
  integer :: levels(2), round, device, i
  call require_device()
  do round = 0, 1
    device = merge(0, omp_get_initial_device(), round == 1)
    !$omp metadirective when(user={condition(round == 1)}: target parallel do map(from: levels(1:1)))
    do i = 1, 1
      levels(1) = omp_get_level()
    end do
    !$omp metadirective when(target_device={device_num(device), kind(nohost)}: parallel do)
    do i = 1, 1
      levels(2) = omp_get_level()
    end do
    call expect('levels', levels, [round, round])
  end do
  call finish()
end program
