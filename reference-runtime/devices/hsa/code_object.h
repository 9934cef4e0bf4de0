// What an AMD code object says about its kernels. It needs neither HSA's headers nor its library.
#pragma once

#include "devices/elf_file.h"
#include "devices/hsa/target_id.h"

#include <optional>

namespace offcheck::hsa {

struct KernelArgument {
  std::string kind; ///< As in "by_value", "global_buffer" or "hidden_block_count_x".
  std::uint32_t offset = 0;
  std::uint32_t size = 0;

  /// Whether it is in the implicit block, which the runtime fills in.
  bool is_hidden() const { return kind.starts_with("hidden_"); }
};

/// A field that the code object leaves out is empty.
struct KernelMetadata {
  std::string name;
  std::string symbol; ///< Of its descriptor, by which the HSA runtime knows it.
  std::string kind;   ///< "normal"; or "init" or "fini" if it runs constructors or destructors.

  std::optional<std::uint32_t> sgprs{}, vgprs{}, agprs{};
  std::optional<std::uint32_t> sgpr_spills{}, vgpr_spills{};
  std::optional<std::uint32_t> group_segment_size{};   ///< Static shared memory of a block.
  std::optional<std::uint32_t> private_segment_size{}; ///< Static stack of a thread.
  std::optional<std::uint32_t> kernarg_segment_size{}, kernarg_segment_alignment{};
  std::optional<std::uint32_t> wave_size{};
  std::optional<std::uint32_t> max_threads{};
  /// Whether it may need more stack than `private_segment_size`.
  std::optional<bool> uses_dynamic_stack{};

  /// Each lies inside the kernarg segment, if the size of that is known.
  std::vector<KernelArgument> arguments{};
};

/// In the order of the file. Throws Error if it is no code object of version 3 or later, or if its
/// metadata is missing or malformed.
std::vector<KernelMetadata> read_kernel_metadata(const ElfFile& file);

} // namespace offcheck::hsa
