! For tests of dependences. They pass whatever the timing; this only makes it likely that a
! successor which does not wait is caught.
module slow
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none
  private
  public :: take_a_while

  interface
    integer(c_int) function usleep(microseconds) bind(c)
      import :: c_int
      integer(c_int), value :: microseconds
    end function
  end interface

contains

  recursive subroutine take_a_while()
    integer(c_int) :: status
    status = usleep(30000_c_int)
  end subroutine

end module
