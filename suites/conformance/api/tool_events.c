// A tool hears of a device and its image before a region runs there, and then of the region's
// beginning, its copies and its kernel, and its end, in that order.
// COVERS: ompt.device-events, ompt.target-events
// OPENMP: 5.0
// REQUIRES: llvm, separate-memory
#include "check.h"

#include <omp-tools.h>
#include <string.h>

static char events[64];

static void note(char event) {
  if (!strchr(events, event))
    events[strlen(events)] = event;
}
static void on_device(void) {
  note('d');
}
static void on_image(void) {
  note('i');
}
static void on_target(ompt_target_t kind, ompt_scope_endpoint_t endpoint) {
  note(kind != ompt_target ? '?' : endpoint == ompt_scope_begin ? '[' : ']');
}
static void on_data(ompt_id_t region, ompt_id_t operation, ompt_target_data_op_t kind) {
  (void)region, (void)operation;
  if (strchr(events, '[') && kind == ompt_target_data_transfer_to_device)
    note('>');
  if (kind == ompt_target_data_transfer_from_device)
    note('<');
}
static void on_kernel(void) {
  note('k');
}

static int start(ompt_function_lookup_t lookup, int initial_device, ompt_data_t* data) {
  (void)initial_device, (void)data;
  const ompt_set_callback_t set = (ompt_set_callback_t)lookup("ompt_set_callback");
  set(ompt_callback_device_initialize, on_device);
  set(ompt_callback_device_load, on_image);
  set(ompt_callback_target, (ompt_callback_t)on_target);
  set(ompt_callback_target_data_op, (ompt_callback_t)on_data);
  set(ompt_callback_target_submit, on_kernel);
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
  int x = 11;
#pragma omp target map(tofrom : x)
  x += 100;
  EXPECT_EQ(x, 111);
  printf("events: %s\n", events);
  EXPECT_TRUE(strchr(events, 'd') && strchr(events, 'd') < strchr(events, 'i'));
  EXPECT_TRUE(strchr(events, '[') && strchr(events, '[') < strchr(events, '>'));
  EXPECT_TRUE(strstr(events, ">k<]"));
  return finish();
}
