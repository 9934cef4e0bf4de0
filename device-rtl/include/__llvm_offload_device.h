// With -foffload-via-llvm, clang includes a file of this name ahead of each source's device pass.
// This one hides clang's own, whose dim3 has a single dimension.
#include <offcheck/cuda.h>
