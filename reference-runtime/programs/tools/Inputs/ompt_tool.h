// An OMPT tool that prints each target event, and ends the program if its arguments cannot be
// right. TOOL_FORM=older in the environment makes it register the callbacks of OpenMP 5.0.
#pragma once

#include "../../Inputs/expect.h"

#include <elf.h>
#include <omp-tools.h>
#include <string.h>
#include <sys/auxv.h>

static int host_number;
static ompt_set_callback_t set_callback;
static ompt_finalize_tool_t finalize_tool;
static ompt_get_task_info_t get_task_info;
static ompt_id_t last_id;
static uint64_t loaded_module;
static _Thread_local uint64_t open_region;
static _Thread_local ompt_id_t open_step;
static void* last_allocation;

// It must lie in the executable's code. The first segment is the table of segments itself.
static void check_caller(const void* address) {
  const Elf64_Phdr* segments = (const Elf64_Phdr*)getauxval(AT_PHDR);
  const uintptr_t offset = (uintptr_t)address - (uintptr_t)segments + segments[0].p_vaddr;
  int found = 0;
  for (const Elf64_Phdr* each = segments; each < segments + getauxval(AT_PHNUM); each++)
    found |= (each->p_flags & PF_X) && offset - each->p_vaddr < each->p_memsz;
  EXPECT(segments[0].p_type == PT_PHDR && found);
}

static const char* end_name(ompt_scope_endpoint_t endpoint) {
  return endpoint == ompt_scope_begin ? "begin" : endpoint == ompt_scope_end ? "end" : "?";
}

static void print_target(const char* end, ompt_target_t kind, int device, ompt_data_t* task,
                         const void* caller) {
  static const char* const names[] = {[ompt_target] = "target",
                                      [ompt_target_enter_data] = "enter",
                                      [ompt_target_exit_data] = "exit",
                                      [ompt_target_update] = "update",
                                      [ompt_target_nowait] = "target-nowait",
                                      [ompt_target_enter_data_nowait] = "enter-nowait",
                                      [ompt_target_exit_data_nowait] = "exit-nowait",
                                      [ompt_target_update_nowait] = "update-nowait"};
  ompt_data_t* current = NULL;
  get_task_info(0, NULL, &current, NULL, NULL, NULL);
  EXPECT(task && task == current);
  check_caller(caller);
  printf("%s %s on %d\n", end, names[kind], device);
}

static void print_operation(ompt_target_data_op_t kind, void* from, int from_device, void* to,
                            int to_device, size_t bytes) {
  static const char* const names[] = {[ompt_target_data_alloc] = "alloc",
                                      [ompt_target_data_transfer_to_device] = "to",
                                      [ompt_target_data_transfer_from_device] = "from",
                                      [ompt_target_data_delete] = "delete",
                                      [ompt_target_data_associate] = "associate",
                                      [ompt_target_data_disassociate] = "disassociate"};
  if (kind == ompt_target_data_alloc)
    last_allocation = to;
  // The programs have one allocation at a time.
  EXPECT(last_allocation && (from_device == host_number ? to : from) == last_allocation);
  printf("%s %zu bytes, %c to %c\n", names[kind], bytes,
         from_device == host_number ? 'H' : '0' + from_device,
         to_device == host_number ? 'H' : (to_device < 0 ? '-' : '0' + to_device));
}

static void on_target(ompt_target_t kind, ompt_scope_endpoint_t endpoint, int device,
                      ompt_data_t* task, ompt_data_t* target_task, ompt_data_t* target,
                      const void* caller) {
  EXPECT(target_task && (target_task == task) == (kind >= ompt_target_nowait));
  EXPECT(target->value == open_region);
  open_region = target->value = endpoint == ompt_scope_begin ? ++last_id : 0;
  print_target(end_name(endpoint), kind, device, task, caller);
}

static void check_step(ompt_scope_endpoint_t endpoint, ompt_data_t* target, ompt_id_t* id) {
  EXPECT(target->value == open_region);
  EXPECT(endpoint == ompt_scope_begin ? open_step == 0 : open_step != 0 && *id == open_step);
  open_step = *id = endpoint == ompt_scope_begin ? ++last_id : 0;
}

static void on_operation(ompt_scope_endpoint_t endpoint, ompt_data_t* target_task,
                         ompt_data_t* target, ompt_id_t* id, ompt_target_data_op_t kind, void* from,
                         int from_device, void* to, int to_device, size_t bytes,
                         const void* caller) {
  EXPECT((target_task != NULL) == (open_region != 0));
  check_step(endpoint, target, id);
  check_caller(caller);
  if (endpoint == ompt_scope_end)
    print_operation(kind, from, from_device, to, to_device, bytes);
}

static void on_submit(ompt_scope_endpoint_t endpoint, ompt_data_t* target, ompt_id_t* id,
                      unsigned teams) {
  check_step(endpoint, target, id);
  if (endpoint == ompt_scope_end)
    printf("submit %u teams\n", teams);
}

static void check_new(ompt_id_t id) {
  EXPECT(id > last_id);
  last_id = id;
}

static void on_older_target(ompt_target_t kind, ompt_scope_endpoint_t endpoint, int device,
                            ompt_data_t* task, ompt_id_t target, const void* caller) {
  if (endpoint == ompt_scope_begin)
    check_new(target);
  EXPECT(open_region == (endpoint == ompt_scope_begin ? 0 : target));
  open_region = endpoint == ompt_scope_begin ? target : 0;
  print_target(end_name(endpoint), kind, device, task, caller);
}

static void on_older_operation(ompt_id_t target, ompt_id_t id, ompt_target_data_op_t kind,
                               void* from, int from_device, void* to, int to_device, size_t bytes,
                               const void* caller) {
  EXPECT(target == open_region);
  check_new(id);
  check_caller(caller);
  print_operation(kind, from, from_device, to, to_device, bytes);
}

static void on_older_submit(ompt_id_t target, ompt_id_t id, unsigned teams) {
  EXPECT(target == open_region);
  check_new(id);
  printf("submit %u teams\n", teams);
}

static void on_initialize(int device, const char* type, ompt_device_t* handle,
                          ompt_function_lookup_t lookup, const char* documentation) {
  EXPECT(*type && handle);
  printf("initialize %d\n", device);
}

static void on_finalize(int device) {
  printf("finalize %d\n", device);
}

static void on_load(int device, const char* file, int64_t offset, void* in_file, size_t bytes,
                    void* on_host, void* on_device, uint64_t module) {
  EXPECT(bytes > 4 && memcmp(on_host, "\177ELF", 4) == 0 && module != loaded_module);
  loaded_module = module;
  printf("load on %d\n", device);
}

static void on_unload(int device, uint64_t module) {
  EXPECT(module == loaded_module);
  printf("unload on %d\n", device);
}

// libomp answers from a table of its own, which has the unload event as never sent.
#define REGISTER(event, function)                                                                  \
  EXPECT(set_callback(event, (ompt_callback_t)(event##_t){function}) != ompt_set_error)

static int start(ompt_function_lookup_t lookup, int initial_device, ompt_data_t* data) {
  host_number = initial_device;
  set_callback = (ompt_set_callback_t)lookup("ompt_set_callback");
  finalize_tool = (ompt_finalize_tool_t)lookup("ompt_finalize_tool");
  get_task_info = (ompt_get_task_info_t)lookup("ompt_get_task_info");
  REGISTER(ompt_callback_device_initialize, on_initialize);
  REGISTER(ompt_callback_device_finalize, on_finalize);
  REGISTER(ompt_callback_device_load, on_load);
  REGISTER(ompt_callback_device_unload, on_unload);
  const char* form = getenv("TOOL_FORM");
  if (form && strcmp(form, "older") == 0) {
    REGISTER(ompt_callback_target, on_older_target);
    REGISTER(ompt_callback_target_data_op, on_older_operation);
    REGISTER(ompt_callback_target_submit, on_older_submit);
  } else {
    REGISTER(ompt_callback_target_emi, on_target);
    REGISTER(ompt_callback_target_data_op_emi, on_operation);
    REGISTER(ompt_callback_target_submit_emi, on_submit);
  }
  puts("tool starts");
  return 1;
}

static void stop(ompt_data_t* data) {
  puts("tool stops");
}

ompt_start_tool_result_t* ompt_start_tool(unsigned version, const char* runtime) {
  static ompt_start_tool_result_t result = {start, stop, {0}};
  return &result;
}
