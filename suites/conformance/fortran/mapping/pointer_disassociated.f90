! A region sees the association and the bounds that an array pointer has when it is mapped.
! COVERS: map.fortran.pointer.null
! OPENMP: 5.0
include 'check.inc'
program pointer_disassociated
  use checks
  implicit none
  integer, target :: a(4)
  integer, pointer :: p(:)
  call require_device()
  a = [11, 12, 13, 14]
  nullify (p)
  call expect('the first element of no target', first(), -1)
  p(5:) => a(2:4)
  call expect('the first element of a section', first(), 5012)
  nullify (p)
  call expect('the first element after nullify', first(), -1)
  call finish()
contains
  integer function first()
    integer :: seen
    !$omp target map(to: p) map(from: seen)
    seen = -1
    if (associated(p)) seen = 1000 * lbound(p, 1) + p(lbound(p, 1))
    !$omp end target
    first = seen
  end function
end program
