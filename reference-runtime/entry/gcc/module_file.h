// Finds the file from which the loader took an object.
#pragma once

#include <link.h>
#include <memory>
#include <span>

namespace offcheck::gcc {

/// A private mapping: changes do not reach the file.
struct MappedFile {
  std::shared_ptr<std::byte> owner;
  std::span<std::byte> bytes;
};

/// Throws Error if the file has gone, or has changed since.
MappedFile map_file_of(const dl_phdr_info& object);

} // namespace offcheck::gcc
