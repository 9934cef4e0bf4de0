! A device counter and a region that advances it, for a test that needs a second file.
module counters
  implicit none
  integer :: counter = 10
  !$omp declare target(counter)
contains
  subroutine advance(step)
    integer, value :: step
    !$omp declare target
    counter = counter + step
  end subroutine

  subroutine advance_on_device()
    !$omp target
    call advance(100)
    !$omp end target
  end subroutine
end module
