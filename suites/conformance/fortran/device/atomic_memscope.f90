! With memscope(device), an atomic update is indivisible among the threads of all teams.
! COVERS: device.atomic.memscope
! OPENMP: 6.0
! NEVER-PASSED: no bundled compiler has the memscope clause
include 'check.inc'
program atomic_memscope
  use checks
  implicit none
  integer :: total, i
  call require_device()
  total = 7
  !$omp target teams distribute parallel do num_teams(5) map(tofrom: total)
  do i = 1, 1000
    !$omp atomic update memscope(device)
    total = total + i
  end do
  call expect('total', total, 500507)
  call finish()
end program
