#include "entry/llvm_library.h"

#include "diagnostics/error.h"

#include <cstring>

namespace offcheck {
namespace {

std::span<const std::byte> bytes_between(const void* begin, const void* end, const char* what) {
  if (address_of(end) < address_of(begin))
    fail("the program's %s ends before it starts", what);
  return {static_cast<const std::byte*>(begin), address_of(end) - address_of(begin)};
}

/// Takes the next row off the front of `table`, in which rows need not be aligned.
template <typename Row>
Row take(std::span<const std::byte>& table) {
  Row row;
  if (table.size() < sizeof row)
    fail("the program's table of offload entries ends in the middle of one");
  std::memcpy(&row, table.data(), sizeof row);
  table = table.subspan(sizeof row);
  return row;
}

/// A versioned entry starts with zero. So does a legacy one for `requires`, but no other.
bool is_legacy(std::span<const std::byte> table) {
  const auto first = take<abi::LegacyEntry>(table);
  return first.address || (first.size == 0 && first.flags == abi::kEntryRequires);
}

EntryKind classify(std::uint32_t flags, std::size_t size, std::string_view name) {
  if (size == 0) {
    if (flags & abi::kEntryConstructor)
      return EntryKind::Constructor;
    return flags & abi::kEntryDestructor ? EntryKind::Destructor : EntryKind::Kernel;
  }
  if (flags & abi::kEntryIndirectVtable)
    return EntryKind::IndirectTable;
  if (flags & abi::kEntryIndirect)
    return EntryKind::IndirectFunction;
  return name.ends_with(abi::kReferencePointerSuffix) ? EntryKind::ReferencePointer
                                                      : EntryKind::Global;
}

template <typename Row>
void add_entry(Library& library, const Row& row) {
  if (row.flags & abi::kEntryRequires)
    return add_requirements(library, row.data);
  if (!row.name || !row.address)
    fail("one of the program's offload entries has no name or no address");
  library.entries.push_back(
      {classify(row.flags, row.size, row.name), address_of(row.address), row.size, row.name});
}

} // namespace

void add_requirements(Library& library, std::uint64_t requirements) {
  library.requires_unified_memory |= (requirements & abi::kRequiresUnifiedSharedMemory) != 0;
  library.requires_reverse_offload |= (requirements & abi::kRequiresReverseOffload) != 0;
}

Library decode_library(const abi::BinaryDescriptor& descriptor) {
  Library library;
  library.key = address_of(&descriptor);
  for (int index = 0; index < descriptor.image_count; ++index)
    library.images.push_back(bytes_between(descriptor.images[index].begin,
                                           descriptor.images[index].end, "device image"));

  std::span<const std::byte> table =
      bytes_between(descriptor.entries_begin, descriptor.entries_end, "table of offload entries");
  const bool legacy = !table.empty() && is_legacy(table);
  while (!table.empty()) {
    if (legacy) {
      add_entry(library, take<abi::LegacyEntry>(table));
      continue;
    }
    const auto row = take<abi::VersionedEntry>(table);
    if (row.version != abi::kEntryVersion)
      fail("the program's offload entries are of version %d, and this runtime knows only version "
           "%d; build it with LLVM 19 to 22",
           row.version, abi::kEntryVersion);
    if (row.kind == abi::kEntryKindOpenMp)
      add_entry(library, row);
  }
  return library;
}

} // namespace offcheck
