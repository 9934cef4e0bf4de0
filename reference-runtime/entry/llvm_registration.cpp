// The calls that a program built by clang or flang makes as it starts and ends.
#include "entry/guard.h"
#include "entry/llvm_library.h"
#include "entry/runtime.h"

#include <link.h>

namespace offcheck {

namespace {

/// From compilers that announce `requires` with a call, ahead of registering the library.
constinit std::atomic<std::uint64_t> announced_requirements{0};

bool is_in_executable(const void* pointer) {
  // The executable is the first object that the loader reports.
  auto visit_first = [](dl_phdr_info* object, std::size_t, void* wanted) {
    for (const Elf64_Phdr& segment : std::span(object->dlpi_phdr, object->dlpi_phnum))
      if (segment.p_type == PT_LOAD &&
          address_of(wanted) - object->dlpi_addr - segment.p_vaddr < segment.p_memsz)
        return 1;
    return -1;
  };
  return dl_iterate_phdr(visit_first, const_cast<void*>(pointer)) == 1;
}

// The loader calls this after the destructors of every object that needs the runtime.
[[gnu::destructor]] void shut_down() {
  if (Runtime* runtime = Runtime::get_if_created())
    guard(nullptr, [&] { runtime->shut_down(); });
}

} // namespace

OFFCHECK_EXPORT void __tgt_register_lib(const abi::BinaryDescriptor* descriptor) {
  guard(nullptr, [&] {
    Library library = decode_library(*descriptor);
    add_requirements(library, announced_requirements);
    Runtime::get().add_library(std::move(library));
  });
}

OFFCHECK_EXPORT void __tgt_unregister_lib(const abi::BinaryDescriptor* descriptor) {
  // The executable unregisters from an atexit handler, and its destructor functions, which may
  // offload, run after those. Its memory stays, so its regions can stay too.
  if (!is_in_executable(descriptor))
    guard(nullptr, [&] { Runtime::get().remove_library(address_of(descriptor)); });
}

OFFCHECK_EXPORT void __tgt_register_requires(std::uint64_t requirements) {
  announced_requirements |= requirements;
}

OFFCHECK_EXPORT void __tgt_rtl_init() {
  guard(nullptr, [] { Runtime::get(); });
}

// The runtime lives as long as the process, so that it can be used again after this.
OFFCHECK_EXPORT void __tgt_rtl_deinit() {}

OFFCHECK_EXPORT void __tgt_init_all_rtls() {
  guard(nullptr, [] { Runtime::get().offer_all_devices(); });
}

} // namespace offcheck
