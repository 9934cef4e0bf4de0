// The callback for external monitoring of a region comes in a pair, and hands the tool's own data
// from the beginning to the end.
// COVERS: ompt.emi-events
// OPENMP: 5.1
// REQUIRES: llvm
#include "check.h"

#include <omp-tools.h>

static int begun, handed_on;

static void on_target(ompt_target_t kind, ompt_scope_endpoint_t endpoint, int device,
                      ompt_data_t* task, ompt_data_t* target_task, ompt_data_t* region) {
  (void)kind, (void)device, (void)task, (void)target_task;
  if (endpoint == ompt_scope_begin)
    region->value = 100 + ++begun;
  else
    handed_on += (int)region->value;
}

static int start(ompt_function_lookup_t lookup, int initial_device, ompt_data_t* data) {
  (void)initial_device, (void)data;
  ((ompt_set_callback_t)lookup("ompt_set_callback"))(ompt_callback_target_emi,
                                                     (ompt_callback_t)on_target);
  return 1;
}
static void stop(ompt_data_t* data) {
  (void)data;
}
ompt_start_tool_result_t* ompt_start_tool(unsigned version, const char* runtime) {
  (void)version, (void)runtime;
  static ompt_start_tool_result_t tool = {start, stop, {0}};
  return &tool;
}

int main(void) {
  require_device();
  require_device();
  EXPECT_EQ(begun, 2);
  EXPECT_EQ(handed_on, 101 + 102);
  return finish();
}
