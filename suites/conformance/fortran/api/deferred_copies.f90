! The asynchronous copies are tasks that follow the dependences in their lists.
! COVERS: api.memcpy-async, api.memcpy-rect-async
! OPENMP: 5.1
! NEVER-PASSED: each bundled toolchain lacks this feature or gets it wrong
include 'check.inc'

program main
  use checks
  use omp_lib
  use, intrinsic :: iso_c_binding
  implicit none
  integer(c_size_t), parameter :: word = 4, zero = 0, one(1) = 1, two(1) = 2, origin(1) = 0
  integer(c_int), target :: source(2) = [11, 12], result(2) = -1
  integer(omp_depend_kind) :: order(1)
  type(c_ptr) :: memory
  integer :: host
  call require_device()
  host = omp_get_initial_device()
  memory = omp_target_alloc(2 * word, 0)
  !$omp depobj(order(1)) depend(inout: source)
  !$omp task depend(out: source) shared(source)
  source(2) = 22
  !$omp end task
  call expect('in', omp_target_memcpy_async(memory, c_loc(source), 2 * word, zero, zero, 0, host, 1, order), 0)
  call expect('out', omp_target_memcpy_rect_async(c_loc(result), memory, word, 1, one, origin, one, two, &
                                                  two, host, 0, 1, order), 0)
  !$omp taskwait
  call expect('result', result, [22, -1])
  call omp_target_free(memory, 0)
  call finish()
end program
