! Procedures that a region reaches are on the device without a directive, and so is a saved
! variable of a device procedure.
! COVERS: declare-target.implicit.calls, declare-target.implicit.static-local
! REQUIRES: separate-memory
! OPENMP: 5.0
include 'check.inc'
module tickets
  implicit none
contains
  integer function next_ticket()
    integer, save :: last = 50
    last = last + 1
    next_ticket = last
  end function

  integer function doubled_ticket()
    doubled_ticket = 2 * next_ticket()
  end function

  integer function ticket_on_device() result(ticket)
    !$omp target map(from: ticket)
    ticket = doubled_ticket()
    !$omp end target
  end function
end module

program implicit_procedures
  use checks
  use tickets
  implicit none
  integer :: round
  call require_device()
  do round = 1, 2
    call expect('the ticket on the device', ticket_on_device(), 100 + 2 * round)
  end do
  call expect('the ticket on the host', next_ticket(), 51)
  call finish()
end program
