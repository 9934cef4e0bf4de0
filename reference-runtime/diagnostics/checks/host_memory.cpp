#include "diagnostics/checks/host_memory.h"

#include <cstdlib>
#include <dlfcn.h>
#include <sys/uio.h>
#include <unistd.h>

// The linker puts these at the start of the runtime and at the end of its code.
extern "C" [[gnu::visibility("hidden")]] const char __ehdr_start[], _etext[];

namespace offcheck {

HostMemory HostMemory::of_process() {
  const HostMemory memory(
      reinterpret_cast<FindHeapBlock*>(dlsym(RTLD_DEFAULT, OFFCHECK_FIND_HEAP_BLOCK)));
  // An allocator in the program itself comes before a preloaded one.
  void* probe = std::malloc(1);
  const bool is_seen = memory.block_at(address_of(probe)).has_value();
  std::free(probe);
  if (auto* ignore =
          reinterpret_cast<IgnoreHeapCaller*>(dlsym(RTLD_DEFAULT, OFFCHECK_IGNORE_HEAP_CALLER)))
    ignore(address_of(__ehdr_start), address_of(_etext) - address_of(__ehdr_start));
  return is_seen ? memory : HostMemory(nullptr);
}

std::optional<HeapBlock> HostMemory::block_at(Address address, std::size_t size) const {
  HeapBlock block{};
  return find_ && find_(address, size, &block) ? std::optional(block) : std::nullopt;
}

std::optional<HeapBlock> HostMemory::find_overrun(Address base, Address begin,
                                                  std::size_t size) const {
  // Further from its base than this, a section is taken to be of an object outside the heap.
  constexpr std::size_t kReach = std::size_t{1} << 20;
  if (size == 0)
    return std::nullopt;
  if (const std::optional<HeapBlock> block = block_at(begin))
    return size > block->begin + block->size - begin ? block : std::nullopt;
  if (const std::optional<HeapBlock> block = block_at(base);
      block && std::min(block->begin - begin, begin - (block->begin + block->size)) < kReach)
    return block;
  return std::nullopt;
}

bool HostMemory::read(Address address, std::span<std::uint8_t> into) {
  while (!into.empty()) {
    const iovec local{into.data(), into.size()}, remote{pointer_to(address), into.size()};
    const ssize_t count = process_vm_readv(getpid(), &local, 1, &remote, 1, 0);
    if (count <= 0)
      return false;
    address += count;
    into = into.subspan(count);
  }
  return true;
}

} // namespace offcheck
