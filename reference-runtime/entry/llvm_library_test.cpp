#include "entry/llvm_library.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using namespace abi;

char variable;

struct Row {
  const char* name;
  std::uint64_t size = 0;
  std::uint32_t flags = 0;
  std::uint32_t data = 0;
  void* address = &variable;
};

VersionedEntry versioned(const Row& row) {
  return {0,        kEntryVersion, kEntryKindOpenMp, row.flags, row.address,
          row.name, row.size,      row.data,         nullptr};
}

template <typename Format>
Library decode(const std::vector<Format>& table) {
  return decode_library({0, nullptr, table.data(), table.data() + table.size()});
}

/// The parameter is the release of LLVM whose format the table has.
class EntryTable : public ::testing::TestWithParam<int> {
protected:
  static Library decode_rows(std::initializer_list<Row> rows) {
    std::vector<LegacyEntry> old_table;
    std::vector<VersionedEntry> new_table;
    for (const Row& row : rows) {
      old_table.push_back({row.address, row.name, row.size, row.flags, row.data});
      new_table.push_back(versioned(row));
    }
    return GetParam() == 19 ? decode(old_table) : decode(new_table);
  }
  static EntryKind kind_of(const Row& row) { return decode_rows({row}).entries.at(0).kind; }
};
INSTANTIATE_TEST_SUITE_P(Llvm, EntryTable, ::testing::Values(19, 22),
                         ::testing::PrintToStringParamName());

TEST_P(EntryTable, KeepsEachEntryInOrder) {
  const Library library = decode_rows({{"kernel"}, {"global", 24}});
  ASSERT_EQ(library.entries.size(), 2);
  EXPECT_EQ(library.entries[0].name, "kernel");
  EXPECT_EQ(library.entries[1].name, "global");
  EXPECT_EQ(library.entries[1].size, 24);
  EXPECT_EQ(library.entries[1].host, address_of(&variable));
  EXPECT_FALSE(library.requires_unified_memory);
}

TEST_P(EntryTable, TellsTheKindsApart) {
  EXPECT_EQ(kind_of({"k"}), EntryKind::Kernel);
  EXPECT_EQ(kind_of({"g", 4}), EntryKind::Global);
  EXPECT_EQ(kind_of({"g_decl_tgt_ref_ptr", 8, 1}), EntryKind::ReferencePointer);
  EXPECT_EQ(kind_of({"f", 8, kEntryIndirect}), EntryKind::IndirectFunction);
  EXPECT_EQ(kind_of({"v", 32, kEntryIndirectVtable}), EntryKind::IndirectTable);
}

TEST_P(EntryTable, OnlyAnEntryWithoutASizeIsAConstructorOrDestructor) {
  EXPECT_EQ(kind_of({"c", 0, kEntryConstructor}), EntryKind::Constructor);
  EXPECT_EQ(kind_of({"d", 0, kEntryDestructor}), EntryKind::Destructor);
  EXPECT_EQ(kind_of({"g", 4, kEntryConstructor}), EntryKind::Global);
  EXPECT_EQ(kind_of({"g", 4, kEntryDestructor}), EntryKind::Global);
}

TEST_P(EntryTable, MayStartWithARequirement) {
  const Row unified{"", 0, kEntryRequires, kRequiresUnifiedSharedMemory, nullptr};
  const Library library = decode_rows({unified, {"kernel"}});
  EXPECT_TRUE(library.requires_unified_memory);
  EXPECT_FALSE(library.requires_reverse_offload);
  ASSERT_EQ(library.entries.size(), 1);
  EXPECT_EQ(library.entries[0].name, "kernel");
  EXPECT_TRUE(decode_rows({{"", 0, kEntryRequires, kRequiresReverseOffload, nullptr}})
                  .requires_reverse_offload);
}

TEST_P(EntryTable, MayBeEmpty) {
  EXPECT_TRUE(decode_rows({}).entries.empty());
}

TEST_P(EntryTable, RefusesAnEntryWithoutAName) {
  EXPECT_EQ(error_from([] { decode_rows({{"kernel"}, {nullptr}}); }),
            "one of the program's offload entries has no name or no address");
}

TEST(VersionedEntries, ThoseOfOtherLanguagesArePassedOver) {
  std::vector table = {versioned({"cuda"}), versioned({"openmp"})};
  table[0].kind = 2;
  EXPECT_EQ(decode(table).entries.at(0).name, "openmp");
}

TEST(VersionedEntries, AnUnknownVersionIsRefused) {
  std::vector table = {versioned({"kernel"})};
  table[0].version = 2;
  EXPECT_EQ(error_from([&] { decode(table); }),
            "the program's offload entries are of version 2, and this runtime knows only version "
            "1; build it with LLVM 19 to 22");
}

TEST(BinaryDescriptor, MalformedBoundsAreRefused) {
  const VersionedEntry entry = versioned({"kernel"});
  EXPECT_EQ(error_from([&] { decode_library({0, nullptr, &entry, &entry.data}); }),
            "the program's table of offload entries ends in the middle of one");
  EXPECT_EQ(error_from([&] { decode_library({0, nullptr, &entry + 1, &entry}); }),
            "the program's table of offload entries ends before it starts");
  const DeviceImage image{&entry + 1, &entry, nullptr, nullptr};
  EXPECT_EQ(error_from([&] { decode_library({1, &image, nullptr, nullptr}); }),
            "the program's device image ends before it starts");
}

} // namespace
} // namespace offcheck::testing
