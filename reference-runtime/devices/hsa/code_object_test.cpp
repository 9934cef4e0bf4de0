#include "devices/hsa/code_object.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace offcheck::hsa {
namespace {

using Bytes = std::vector<std::uint8_t>;
using testing::error_from;

/// A code object of version 5 that holds nothing but notes.
struct Notes {
  explicit Notes(const std::vector<Bytes>& notes = {}) {
    bytes.resize(sizeof(Elf64_Ehdr) + sizeof(Elf64_Phdr));
    for (Bytes note : notes) {
      const Elf64_Nhdr start{7, static_cast<Elf64_Word>(note.size()), 32};
      note.resize((note.size() + 3) / 4 * 4);
      append(&start, sizeof start);
      append("AMDGPU\0", 8);
      append(note.data(), note.size());
    }
    header() = {.e_ident = {0x7f, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB, EV_CURRENT, 64, 3},
                .e_type = ET_DYN,
                .e_machine = EM_AMDGPU,
                .e_version = EV_CURRENT,
                .e_entry = 0,
                .e_phoff = sizeof(Elf64_Ehdr),
                .e_shoff = 0,
                .e_flags = 0x53f,
                .e_ehsize = sizeof(Elf64_Ehdr),
                .e_phentsize = sizeof(Elf64_Phdr),
                .e_phnum = 1,
                .e_shentsize = 0,
                .e_shnum = 0,
                .e_shstrndx = 0};
    const Elf64_Phdr segment{PT_NOTE, PF_R, kFirstNote, 0, 0, bytes.size() - kFirstNote, 0, 4};
    std::memcpy(&bytes[sizeof(Elf64_Ehdr)], &segment, sizeof segment);
  }
  void append(const void* data, std::size_t size) {
    const auto* begin = static_cast<const std::byte*>(data);
    bytes.insert(bytes.end(), begin, begin + size);
  }
  Elf64_Ehdr& header() { return *reinterpret_cast<Elf64_Ehdr*>(bytes.data()); }
  std::vector<KernelMetadata> kernels() const { return read_kernel_metadata(ElfFile(bytes)); }
  std::string error() const {
    return error_from([&] { kernels(); });
  }

  static constexpr std::size_t kFirstNote = sizeof(Elf64_Ehdr) + sizeof(Elf64_Phdr);
  std::vector<std::byte> bytes;
};

Bytes note_for(const std::string& kernel) {
  return nlohmann::json::to_msgpack(
      nlohmann::json::parse(R"({"amdhsa.kernels":[)" + kernel + "]}"));
}

const char* const kFullKernel = R"({".name": "k", ".symbol": "other.kd", ".kind": "init",
  ".sgpr_count": 1, ".vgpr_count": 2, ".agpr_count": 3, ".sgpr_spill_count": 4,
  ".vgpr_spill_count": 5, ".group_segment_fixed_size": 6, ".private_segment_fixed_size": 7,
  ".kernarg_segment_size": 300, ".kernarg_segment_align": 8, ".wavefront_size": 32,
  ".max_flat_workgroup_size": 70000, ".uses_dynamic_stack": true, ".future": [{"x": null}],
  ".args": [{".value_kind": "by_value", ".offset": 0, ".size": 4},
            {".value_kind": "hidden_grid_dims", ".offset": 298, ".size": 2}]})";

TEST(CodeObject, GivesEachFieldOfAKernel) {
  const KernelMetadata kernel = Notes({note_for(kFullKernel)}).kernels().at(0);
  EXPECT_EQ(kernel.name + " " + kernel.symbol + " " + kernel.kind, "k other.kd init");
  using Numbers = std::vector<std::optional<std::uint32_t>>;
  EXPECT_EQ(
      (Numbers{kernel.sgprs, kernel.vgprs, kernel.agprs, kernel.sgpr_spills, kernel.vgpr_spills,
               kernel.group_segment_size, kernel.private_segment_size, kernel.kernarg_segment_size,
               kernel.kernarg_segment_alignment, kernel.wave_size, kernel.max_threads}),
      (Numbers{1, 2, 3, 4, 5, 6, 7, 300, 8, 32, 70000}));
  EXPECT_EQ(kernel.uses_dynamic_stack, true);
  ASSERT_EQ(kernel.arguments.size(), 2);
  EXPECT_FALSE(kernel.arguments[0].is_hidden());
  EXPECT_TRUE(kernel.arguments[1].is_hidden());
  EXPECT_EQ(kernel.arguments[1].offset, 298);
  EXPECT_EQ(kernel.arguments[1].size, 2);
}

TEST(CodeObject, AnAbsentFieldIsEmptyAndEveryNoteCounts) {
  const auto kernels = Notes({note_for(R"({".name": "a"})"), note_for(kFullKernel)}).kernels();
  ASSERT_EQ(kernels.size(), 2);
  EXPECT_EQ(kernels[0].symbol + " " + kernels[0].kind, "a.kd normal");
  EXPECT_FALSE(kernels[0].agprs || kernels[0].wave_size || kernels[0].uses_dynamic_stack);
}

TEST(CodeObject, MalformedMetadataIsAnErrorThatSaysWhy) {
  const std::vector<std::pair<Bytes, std::string>> cases = {
      {{}, "it is not valid MessagePack at byte 1"},
      {{0x01}, "the note is not a map"},
      {Bytes(1'000'000, 0x91), "it is nested more than 32 levels deep"},
      // An array, a map and a string that each claim 4 GiB.
      {{0xdd, 0xff, 0xff, 0xff, 0xff}, "it is not valid MessagePack at byte 6"},
      {{0xdf, 0xff, 0xff, 0xff, 0xff}, "it is not valid MessagePack at byte 6"},
      {{0xdb, 0xff, 0xff, 0xff, 0xff}, "it is not valid MessagePack at byte 6"},
      {note_for("7"), "a kernel is not a map"},
      {note_for("{}"), "a kernel has no .name"},
      {note_for(R"({".name": 1})"), ".name of a kernel is not a string"},
      {note_for(R"({".name": "k", ".agpr_count": "1"})"),
       ".agpr_count of kernel k is not a whole number"},
      {note_for(R"({".name": "k", ".sgpr_count": -1})"), ".sgpr_count of kernel k is out of range"},
      {note_for(R"({".name": "k", ".args": {}})"), ".args of kernel k is not an array"},
      {note_for(R"({".name": "k", ".args": [{".value_kind": "by_value", ".size": 8}]})"),
       "an argument of kernel k has no .offset"},
      {note_for(R"({".name": "k", ".kernarg_segment_size": 8,
                    ".args": [{".value_kind": "by_value", ".offset": 4, ".size": 8}]})"),
       "an argument of kernel k lies outside the kernarg segment"},
  };
  for (const auto& [note, why] : cases)
    EXPECT_EQ(Notes({note}).error(), "the code object's metadata is malformed: " + why);
}

TEST(CodeObject, NoChangeOfOneByteDoesWorseThanAnError) {
  const Notes whole({note_for(kFullKernel)});
  int errors = 0;
  for (std::size_t index = 0; index < whole.bytes.size(); ++index)
    for (std::byte value : {std::byte{0x00}, std::byte{0x92}, std::byte{0xdd}, std::byte{0xff}}) {
      Notes changed = whole;
      changed.bytes[index] = value;
      errors += changed.error() != "(no error)";
    }
  EXPECT_GT(errors, 100);
}

TEST(CodeObject, RefusesWhatHasNoMetadata) {
  Notes file;
  EXPECT_EQ(file.error(), "the code object has no note with its kernels' metadata");
  file.header().e_ident[EI_ABIVERSION] = 0;
  EXPECT_EQ(file.error(), "the code object has version 2, whose metadata is not MessagePack");
  file.header().e_ident[EI_OSABI] = 65;
  EXPECT_EQ(file.error(),
            "the device image is for an AMD GPU, but not for the HSA runtime: its OS ABI is 65");
  file.header().e_machine = EM_CUDA;
  EXPECT_EQ(file.error(), "the device image is for NVIDIA GPUs, not for AMD GPUs");

  Notes overlong({note_for(kFullKernel)});
  overlong.bytes[Notes::kFirstNote + offsetof(Elf64_Nhdr, n_descsz) + 3] = std::byte{0xff};
  EXPECT_EQ(overlong.error(), "the device image is damaged: a note lies outside its section");
}

TEST(TargetId, ComesFromTheHeaderByTheRulesOfItsVersion) {
  const auto text = [](int version, std::uint32_t flags) {
    Notes file;
    file.header().e_ident[EI_ABIVERSION] = version - 2;
    file.header().e_flags = flags;
    return target_of(ElfFile(file.bytes)).text();
  };
  EXPECT_EQ(text(5, 0x53f), "gfx90a");
  EXPECT_EQ(text(5, 0xe4c), "gfx942:sramecc+:xnack-");
  EXPECT_EQ(text(4, 0xb30), "gfx908:sramecc-:xnack+");
  EXPECT_EQ(text(3, 0x12f), "gfx906:xnack+");
  EXPECT_EQ(text(6, 0x100055f), "gfx9-4-generic");
  EXPECT_EQ(text(6, 0xfe), "unknown processor 0xfe");
}

TEST(TargetId, CodeSuitsAGpuUnlessItChoseAnotherMode) {
  const auto rank = [](const char* code, const char* isa) {
    return rank_target(parse_target_id(code), parse_target_id(isa));
  };
  const char* gpu = "amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-";
  EXPECT_GT(rank("gfx90a:sramecc+:xnack-", gpu), rank("gfx90a:xnack-", gpu));
  EXPECT_GT(rank("gfx90a:xnack-", gpu), rank("gfx90a", gpu));
  EXPECT_GT(rank("gfx90a", gpu), rank("gfx9-generic:sramecc+:xnack-",
                                      "amdgcn-amd-amdhsa--gfx9-generic:sramecc+:xnack-"));
  EXPECT_GT(rank("gfx1100", "amdgcn-amd-amdhsa--gfx1100"), 0);
  for (const char* code : {"gfx90a:xnack+", "gfx90a:sramecc-", "gfx908", "gfx90"})
    EXPECT_EQ(rank(code, gpu), 0) << code;
}

} // namespace
} // namespace offcheck::hsa
