// The shared object that the build makes from sample_image.c.
#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <vector>

namespace offcheck::testing {

inline std::vector<std::byte> read_sample_image() {
  std::vector<std::byte> bytes(std::filesystem::file_size(OFFCHECK_SAMPLE_IMAGE));
  std::ifstream(OFFCHECK_SAMPLE_IMAGE, std::ios::binary)
      .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  return bytes;
}

} // namespace offcheck::testing
