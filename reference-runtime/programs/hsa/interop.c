// An interop object gives the agent and a queue of its own, and `use` waits for what is on that.
// REQUIRES: hsa-runtime
// OPENMP: 5.1
// RUN: %build && %run
#include "../Inputs/expect_device.h"

#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

// The program builds without HSA's header, so it declares the little that it uses.
struct Queue {
  uint32_t type, features;
  struct Barrier* packets;
  uint64_t doorbell;
  uint32_t size;
};
struct Barrier {
  uint32_t header, reserved;
  uint64_t waits_for[5], reserved_too, signal;
};
enum { kAgentName = 0, kBarrierAnd = 3, kHsa = 7, kAmd = 1 };

static void* hsa(const char* name) {
  void* function = dlsym(dlopen("libhsa-runtime64.so.1", RTLD_NOW | RTLD_NOLOAD), name);
  EXPECT(function);
  return function;
}

int main(void) {
  expect_device();
  int (*agent_info)(uint64_t, int, void*) = hsa("hsa_agent_get_info");
  int (*make_signal)(int64_t, uint32_t, const void*, uint64_t*) = hsa("hsa_signal_create");
  int64_t (*load)(uint64_t) = hsa("hsa_signal_load_scacquire");
  void (*store)(uint64_t, int64_t) = hsa("hsa_signal_store_screlease");
  uint64_t (*reserve)(struct Queue*, uint64_t) = hsa("hsa_queue_add_write_index_relaxed");

  omp_interop_t object = omp_interop_none, other = omp_interop_none;
#pragma omp interop init(targetsync : object)
#pragma omp interop init(targetsync : other)
  int code = -1;
  EXPECT(omp_get_interop_int(object, omp_ipr_fr_id, &code) == kHsa);
  EXPECT(strcmp(omp_get_interop_str(object, omp_ipr_fr_name, &code), "hsa") == 0);
  EXPECT(omp_get_interop_int(object, omp_ipr_vendor, &code) == kAmd);
  EXPECT(strcmp(omp_get_interop_str(object, omp_ipr_vendor_name, &code), "amd") == 0);

  const uint64_t* agent = omp_get_interop_ptr(object, omp_ipr_device, &code);
  char name[64] = "";
  EXPECT(agent_info(*agent, kAgentName, name) == 0 && strncmp(name, "gfx", 3) == 0);

  struct Queue* queue = omp_get_interop_ptr(object, omp_ipr_targetsync, &code);
  EXPECT(queue && queue != omp_get_interop_ptr(other, omp_ipr_targetsync, &code));

  // A packet of the program's own, which cannot end until the gate opens.
  uint64_t gate = 0, done = 0;
  EXPECT(make_signal(1, 0, NULL, &gate) == 0 && make_signal(1, 0, NULL, &done) == 0);
  const uint64_t index = reserve(queue, 1);
  struct Barrier* packet = &queue->packets[index % queue->size];
  memset(&packet->reserved, 0, sizeof *packet - sizeof packet->header);
  packet->waits_for[0] = gate;
  packet->signal = done;
  __atomic_store_n(&packet->header, kBarrierAnd, __ATOMIC_RELEASE);
  store(queue->doorbell, (int64_t)index);

  // Regions and the other object do not wait for it.
  expect_device();
#pragma omp interop destroy(other)
  EXPECT(load(done) == 1);
  store(gate, 0);
#pragma omp interop use(object)
  EXPECT(load(done) == 0);
#pragma omp interop destroy(object)
}
