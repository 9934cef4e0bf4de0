// What a file holds for offloading, read from its bytes alone. Nothing in it is loaded or run.
#pragma once

#include "abi/gpu_kernel.h"
#include "devices/elf_file.h"

#include <algorithm>
#include <optional>

namespace offcheck::inspect {

using Bytes = std::span<const std::byte>;

/// A number that images of some target can give about a kernel.
struct Figure {
  const char* key; ///< As in "sgpr_spills".
  std::optional<std::uint64_t> value;
};

struct KernelContents {
  std::string symbol;
  std::optional<abi::KernelEnvironment> environment{};
  std::vector<Figure> figures{};
};

struct ImageContents {
  std::string format;       ///< "cubin", "code object", "virtual", "host", "bitcode" and so on.
  std::string target;       ///< A triple; empty if the file does not say.
  std::string architecture; ///< Likewise.
  std::uint64_t size = 0;
  /// Nothing for a format whose kernels cannot be read.
  std::optional<std::vector<KernelContents>> kernels{};
};

struct EntryContents {
  std::string name;
  std::string kind;
  std::uint64_t size = 0;
  std::uint32_t flags = 0;
  std::vector<std::string> flag_names{}; ///< For `requires`, its clauses.
  const char* layout = "";               ///< "versioned", "legacy" or "gcc".
};

struct FileContents {
  std::string kind; ///< "program", "shared library", "object file" or "device image".
  std::vector<ImageContents> images;
  std::vector<EntryContents> entries;
};

/// Throws Error if the file is malformed, or holds nothing for offloading.
FileContents read_contents(Bytes file);

/// A bare image. Nothing if it is neither bitcode nor an ELF file that a device would load.
std::optional<ImageContents> read_image(Bytes image);

/// The entries of a host program, library or object.
std::vector<EntryContents> read_entries(const ElfFile& file);

/// Throws Error, naming `what`, unless the range lies within `bytes`.
Bytes part_of(Bytes bytes, std::uint64_t offset, std::uint64_t size, const char* what);
/// The same for a string and its terminator.
std::string text_at(Bytes bytes, std::uint64_t offset, const char* what);

template <typename Row>
Row row_at(Bytes bytes, std::uint64_t offset, const char* what) {
  Row row;
  std::ranges::copy(part_of(bytes, offset, sizeof row, what), reinterpret_cast<std::byte*>(&row));
  return row;
}

/// The full table, or the dynamic one if that has been stripped.
std::vector<ElfFile::Symbol> symbols_of(const ElfFile& file);

/// A name from the file must not be able to drive a terminal, or to pass for a line of its own.
std::string escaped(std::string_view text);

std::string as_text(const std::string& path, const FileContents& contents);
std::string as_json(const std::string& path, const FileContents& contents);

} // namespace offcheck::inspect
