#include "diagnostics/faults/stack.h"

#include "diagnostics/error.h"
#include "diagnostics/source_names.h"

#include <absl/functional/function_ref.h>
#include <cerrno>
#include <cstring>
#include <link.h>
#include <map>
#include <mutex>
#include <unwind.h>

namespace offcheck {
namespace {

struct Module {
  const char* path = nullptr; ///< Empty for the executable, and null if there is no such module.
  Address base = 0;

  /// An image is loaded from a file in memory.
  bool is_image() const { return path && std::string_view(path).starts_with("/proc/"); }
  bool is_library(std::string_view name) const {
    return path && std::string_view(basename(path)).starts_with(name);
  }
};

Module module_of(Address code) {
  std::pair<Address, Module> search{code, {}};
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t, void* data) {
        auto& [wanted, found] = *static_cast<decltype(search)*>(data);
        for (const Elf64_Phdr& segment : std::span(object->dlpi_phdr, object->dlpi_phnum))
          if (segment.p_type == PT_LOAD &&
              wanted - object->dlpi_addr - segment.p_vaddr < segment.p_memsz)
            found = {object->dlpi_name, object->dlpi_addr};
        return found.path ? 1 : 0;
      },
      &search);
  return search.second;
}

struct OpenFile {
  DebugInfo info;
  std::map<Address, std::vector<SourceFrame>> frames{};
  OpenFile(const std::string& path, const DwarfReader* reader) : info(path, reader) {}
};

/// Calls `work` with the file that the code came from and its address there, if there is one.
void with_file_of(Address code, absl::FunctionRef<void(OpenFile&, Address)> work) {
  // Never destroyed, as leaks are reported after static destructors have run.
  static const DwarfReader* const reader = open_dwarf_reader("libdw.so.1");
  static auto* const files = new std::map<std::string, OpenFile>;
  static constinit std::mutex mutex;

  const Module module = module_of(code);
  if (!module.path)
    return;
  const std::string path = *module.path ? module.path : "/proc/self/exe";
  std::lock_guard lock(mutex);
  work(files->try_emplace(path, path, reader).first->second, code - module.base);
}

std::string describe_offset(Address code) {
  const Module module = module_of(code);
  if (!module.path)
    return format("%#zx", code);
  const char* name = *module.path ? module.path : program_invocation_name;
  return format("%s+%#zx", module.is_image() ? "device image" : name, code - module.base);
}

std::string describe_frame(const SourceFrame& frame, Address code) {
  const std::string place =
      frame.line != 0 ? format("%s:%u", frame.file.c_str(), frame.line) : describe_offset(code);
  return describe_function(frame.symbol) + " (" + place + ")";
}

/// A library that is preloaded may stand in for an entry point, and pass the call on.
bool is_entry_point(std::string_view symbol) {
  return symbol.starts_with("__tgt_") || symbol.starts_with("GOMP_target") ||
         symbol == "llvmLaunchKernel";
}

} // namespace

void StackBuffer::capture(bool from_signal) {
  size_ = 0;
  skipping_ = from_signal;
  _Unwind_Backtrace(
      [](_Unwind_Context* context, void* data) {
        StackBuffer& self = *static_cast<StackBuffer*>(data);
        int was_interrupted = 0;
        const Address next = _Unwind_GetIPInfo(context, &was_interrupted);
        self.skipping_ &= !was_interrupted;
        if (next && !self.skipping_)
          self.frames_[self.size_++] = was_interrupted ? next : next - 1;
        return self.size_ < self.frames_.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
      },
      this);
}

Stack capture_stack() {
  StackBuffer buffer;
  buffer.capture(false);
  return {buffer.frames().begin(), buffer.frames().end()};
}

bool is_in_device_image(Address code) {
  return module_of(code).is_image();
}

std::vector<SourceFrame> symbolise(Address code) {
  std::vector<SourceFrame> result(1);
  with_file_of(code, [&](OpenFile& file, Address address) {
    std::vector<SourceFrame>& frames = file.frames[address];
    if (frames.empty())
      frames = file.info.frames_at(address);
    result = frames;
  });
  return result;
}

unsigned line_of_function(Address function) {
  unsigned line = 0;
  with_file_of(function,
               [&](OpenFile& file, Address address) { line = file.info.first_line_at(address); });
  return line;
}

std::string describe_code(Address code) {
  return describe_frame(symbolise(code).front(), code);
}

std::string describe_stack(std::span<const Address> stack) {
  const Address runtime = module_of(reinterpret_cast<Address>(&describe_stack)).base;
  // What starts a thread or the program does not matter.
  while (stack.size() > 1 && module_of(stack.back()).is_library("libc.so"))
    stack = stack.first(stack.size() - 1);
  // Of the C library's functions, only the one that the program called does.
  while (stack.size() > 1 && module_of(stack[0]).is_library("libc.so") &&
         module_of(stack[1]).is_library("libc.so"))
    stack = stack.subspan(1);

  std::string text;
  std::optional<KernelName> inner_region;
  int count = 0;
  for (Address code : stack) {
    const Module module = module_of(code);
    if ((module.path && module.base == runtime) || module.is_library("libomp.so") ||
        module.is_library("libgomp.so"))
      continue;
    for (const SourceFrame& frame : symbolise(code)) {
      // clang wraps the body of a region in several functions.
      const std::optional<KernelName> region = region_of(frame.symbol);
      const bool is_wrapper = region && inner_region &&
                              region->function == inner_region->function &&
                              region->line == inner_region->line;
      inner_region = region;
      if (is_wrapper || is_entry_point(frame.symbol))
        continue;
      text += format("\n    #%d %s%s", count++, describe_frame(frame, code).c_str(),
                     frame.is_inlined && !region ? ", inlined" : "");
      if (!frame.is_inlined && (frame.symbol == "main" || frame.symbol == "_QQmain"))
        return text;
    }
  }
  return text;
}

} // namespace offcheck
