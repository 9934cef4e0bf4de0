// Repeats a macro for each of many numbers, to make thousands of kernels or functions. Templates
// would do the same, and take several times longer to compile.
#ifndef OFFCHECK_NUMBERED_H
#define OFFCHECK_NUMBERED_H

// F is called with `n` followed by each choice of one, two, three or four more digits.
// clang-format off
#define TIMES_10(F, n) F(n##0) F(n##1) F(n##2) F(n##3) F(n##4) \
                       F(n##5) F(n##6) F(n##7) F(n##8) F(n##9)
#define TIMES_100(F, n) TIMES_10(F, n##0) TIMES_10(F, n##1) TIMES_10(F, n##2) TIMES_10(F, n##3) \
                        TIMES_10(F, n##4) TIMES_10(F, n##5) TIMES_10(F, n##6) TIMES_10(F, n##7) \
                        TIMES_10(F, n##8) TIMES_10(F, n##9)
#define TIMES_1000(F, n) TIMES_100(F, n##0) TIMES_100(F, n##1) TIMES_100(F, n##2) \
                         TIMES_100(F, n##3) TIMES_100(F, n##4) TIMES_100(F, n##5) \
                         TIMES_100(F, n##6) TIMES_100(F, n##7) TIMES_100(F, n##8) \
                         TIMES_100(F, n##9)
#define TIMES_10000(F, n) TIMES_1000(F, n##0) TIMES_1000(F, n##1) TIMES_1000(F, n##2) \
                          TIMES_1000(F, n##3) TIMES_1000(F, n##4) TIMES_1000(F, n##5) \
                          TIMES_1000(F, n##6) TIMES_1000(F, n##7) TIMES_1000(F, n##8) \
                          TIMES_1000(F, n##9)
// clang-format on

#endif
