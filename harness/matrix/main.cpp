// Writes the matrix of tests, or the sample of it that the conformance suite holds, into a folder.
#include "matrix/matrix.h"

#include <cstdio>
#include <filesystem>
#include <fstream>

namespace {

namespace fs = std::filesystem;
using namespace offcheck::matrix;

/// A prime that divides no axis of the matrix, so that the sample moves along all of them.
constexpr std::size_t kSampleStride = 29;

void write(const fs::path& root, bool is_sample) {
  const std::vector<Cell> cells = all_cells();
  for (std::size_t index = 0; index < cells.size(); index += is_sample ? kSampleStride : 1) {
    const fs::path path = root / cells[index].path();
    fs::create_directories(path.parent_path());
    if (!(std::ofstream(path) << program_for(cells[index])).flush())
      throw std::runtime_error("cannot write " + path.string());
  }
}

} // namespace

int main(int count, char** words) try {
  const bool is_sample = count == 3 && std::string_view(words[1]) == "--sample";
  if (count != 2 + is_sample || words[count - 1][0] == '-')
    throw std::runtime_error("usage: generate-matrix [--sample] FOLDER");
  write(words[count - 1], is_sample);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "generate-matrix: %s\n", error.what());
  return 2;
}
