// A program may link libLLVM itself: the runtime brings no second copy to register its options.
// RUN: %build /usr/lib/llvm-22/lib/libLLVM.so.22.1
// RUN: %run
#include "Inputs/expect.h"

void LLVMParseCommandLineOptions(int count, const char* const* words, const char* overview);
void* LLVMContextCreate(void);
void* LLVMInt32TypeInContext(void* context);
unsigned LLVMGetIntTypeWidth(void* type);

int main(void) {
  LLVMParseCommandLineOptions(2, (const char*[]){"program", "-time-passes=false"}, "");
  unsigned width = LLVMGetIntTypeWidth(LLVMInt32TypeInContext(LLVMContextCreate()));
#pragma omp target map(width)
  width += 10;
  EXPECT(width == 42);
}
