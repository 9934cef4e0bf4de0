// BEGIN_DECLARE_TARGET opens what `#pragma omp end declare target` closes. OpenMP 5.1 gave that
// directive a new name and 5.2 deprecated the old one, and a test is seldom about which it is.
#ifndef OFFCHECK_DECLARE_TARGET_H
#define OFFCHECK_DECLARE_TARGET_H

#if _OPENMP >= 202011
#define BEGIN_DECLARE_TARGET _Pragma("omp begin declare target")
#else
#define BEGIN_DECLARE_TARGET _Pragma("omp declare target")
#endif

#endif
