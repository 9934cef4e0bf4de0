#include "diagnostics/tools/caller.h"

#include "devices/device.h"
#include "diagnostics/tools/ompt_interface.h"

#include <algorithm>
#include <atomic>
#include <link.h>
#include <unwind.h>
#include <utility>

/// Resolves to a library's that was preloaded to watch launches, if there is one.
extern "C" [[gnu::weak, gnu::visibility("default")]] void __tgt_target_kernel();

namespace offcheck {
namespace {

struct Segment {
  Address begin;
  std::size_t size;

  bool holds(Address address) const { return address - begin < size; }
};

constinit std::atomic<const std::vector<Segment>*> runtime_code{nullptr};
constinit thread_local const void* caller_of_task = nullptr;

int add_if_runtime(dl_phdr_info* object, std::size_t, void* found) {
  const std::array marks = {reinterpret_cast<Address>(&add_if_runtime),
                            reinterpret_cast<Address>(&ompt::ompt_libomp_connect),
                            reinterpret_cast<Address>(&__tgt_target_kernel)};
  // The executable, which has no name here, may hold stubs that stand for those functions.
  if (!*object->dlpi_name)
    return 0;
  for (const Elf64_Phdr& row : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
    const Segment segment{object->dlpi_addr + row.p_vaddr, row.p_memsz};
    if (row.p_type == PT_LOAD &&
        std::ranges::any_of(marks, [&](Address mark) { return segment.holds(mark); }))
      static_cast<std::vector<Segment>*>(found)->push_back(segment);
  }
  return 0;
}

_Unwind_Reason_Code stop_in_program(_Unwind_Context* frame, void* found) {
  const Address address = _Unwind_GetIP(frame);
  if (std::ranges::any_of(*runtime_code.load(),
                          [&](const Segment& segment) { return segment.holds(address); }))
    return _URC_NO_REASON;
  *static_cast<Address*>(found) = address;
  return _URC_END_OF_STACK;
}

} // namespace

void start_finding_callers() {
  auto* segments = new std::vector<Segment>;
  dl_iterate_phdr(add_if_runtime, segments);
  runtime_code = segments;
}

const void* find_caller() {
  if (caller_of_task || !runtime_code)
    return caller_of_task;
  Address found = 0;
  _Unwind_Backtrace(stop_in_program, &found);
  return pointer_to(found);
}

std::function<void()> on_behalf_of_caller(std::function<void()> work) {
  if (!runtime_code)
    return work;
  return [caller = find_caller(), inner = std::move(work)] {
    const void* outer = std::exchange(caller_of_task, caller);
    inner();
    caller_of_task = outer;
  };
}

} // namespace offcheck
