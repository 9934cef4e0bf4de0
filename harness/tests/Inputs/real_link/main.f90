program main
  real(8) :: x
  integer :: n
  n = command_argument_count()
  x = n
  !$omp target parallel map(x)
  !$omp critical
  x = log(x) + bessel_jn(n, x)
  !$omp end critical
  !$omp end target parallel
end
