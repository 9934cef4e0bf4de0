// LLVM's raw profile format, version 10, which clang 19 to 22 use and llvm-profdata merges.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace offcheck {

/// What the compiler puts in an image for each instrumented function. The file has the same rows.
struct ProfileRecord {
  std::uint64_t name_hash;
  std::uint64_t function_hash;
  std::uint64_t counters; ///< This and the bitmap are counted from the record's own address.
  std::uint64_t bitmap;
  std::uint64_t function;
  std::uint64_t values;
  std::uint32_t counter_count;
  std::array<std::uint16_t, 3> value_sites; ///< Of each kind.
  std::uint16_t padding;
  std::uint32_t bitmap_size;
};
static_assert(sizeof(ProfileRecord) == 64 && offsetof(ProfileRecord, counter_count) == 48 &&
              offsetof(ProfileRecord, bitmap_size) == 60);

struct Profile {
  static constexpr std::uint32_t kFormat = 10;

  struct Function {
    ProfileRecord record;
    std::string counters, bitmap; ///< As bytes.
  };

  /// The format in the low half, and the kind of instrumentation in the high.
  std::uint64_t version = kFormat;
  std::vector<Function> functions;
  /// Blocks of names, as in an image's section.
  std::string names;
  /// What the compiler was told to call the file; may be empty.
  std::string file_pattern;

  std::size_t counter_size() const { return version >> 60 & 1 ? 1 : 8; }
  /// The reader finds a function's name by its hash, so spare names do no harm.
  void add_name(std::string_view name);
  /// The same for each run of one image.
  std::uint64_t signature() const;
};

/// A file may hold several of these, one after another, if they have one version.
std::string encode(const Profile& profile);

} // namespace offcheck
