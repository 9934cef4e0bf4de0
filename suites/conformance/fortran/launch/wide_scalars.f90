! Complex and 128-bit scalars, firstprivate by default, arrive whole and are not copied back.
! COVERS: launch.firstprivate.scalar.wide
include 'check.inc'
program wide_scalars
  use checks
  use omp_lib
  implicit none
  integer, parameter :: wide = selected_int_kind(30)
  integer(wide), parameter :: number = 11_wide * 2_wide**64 + 12
  integer(wide) :: large, large_seen
  complex(kind(1d0)) :: z, z_seen
  call require_device()
  large = number; z = (0.1d0, 0.7d0)
  !$omp target map(from: large_seen, z_seen)
  large_seen = large; z_seen = z
  large = 9; z = 9
  !$omp end target
  call expect('whether the integer arrived', large_seen == number, .true.)
  call expect('the real part', real(z_seen), 0.1d0)
  call expect('the imaginary part', aimag(z_seen), 0.7d0)
  call expect('whether the host''s are unchanged', large == number .and. z == z_seen, .true.)
  call finish()
end program
