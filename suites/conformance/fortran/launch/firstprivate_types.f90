! Derived types, strings, complex numbers and automatic arrays can be firstprivate on target.
! COVERS: launch.firstprivate.fortran.types
include 'check.inc'
program firstprivate_types
  use checks
  implicit none
  call require_device()
  call check(3)
  call finish()
contains
  subroutine check(n)
    integer :: n, automatic(n), seen(4)
    type :: pair
      integer :: left, right
    end type
    type(pair) :: both
    character(5) :: word
    complex(kind(1d0)) :: z
    both = pair(11, 12); word = 'hello'; z = (21, 22); automatic = 31
    !$omp target firstprivate(both, word, z, automatic) map(from: seen)
    seen(1) = both%right; seen(2) = iachar(word(2:2)); seen(3) = int(aimag(z))
    seen(4) = automatic(3)
    both%right = 0; word(2:2) = 'u'; z = 0; automatic(3) = 0
    !$omp end target
    call expect('the values on the device', seen, [12, 101, 22, 31])
    call expect('the values', [both%right, iachar(word(2:2)), int(aimag(z)), automatic(3)], &
                [12, 101, 22, 31])
  end subroutine
end program
