! Dependences order deferred enter data, update and exit data constructs with the regions between.
! COVERS: async.depend.data
! REQUIRES: separate-memory
include 'check.inc'
program deferred_data
  use checks
  implicit none
  integer :: a(2)
  call require_device()
  a = [11, 12]
  !$omp target enter data nowait depend(inout: a) map(to: a)
  !$omp target nowait depend(inout: a) map(tofrom: a)
  a(1) = a(1) + 100
  !$omp end target
  !$omp target update nowait depend(inout: a) from(a)
  !$omp target nowait depend(inout: a) map(tofrom: a)
  a(2) = a(1) + 100
  !$omp end target
  !$omp target exit data nowait depend(inout: a) map(release: a)
  !$omp taskwait
  call expect('a', a, [111, 12])
  call expect('presence afterwards', is_present(a(1)), .false.)
  call finish()
end program
