// The matrix of generated tests: construct by form by data type by operation.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace offcheck::matrix {

/// What follows `target`, cut where the split form starts a new directive.
struct Directive {
  std::string words; ///< As in C.
  bool takes_reduction;
};

enum class Category : std::uint8_t { Integer, Real, Complex };

struct Type {
  std::string name; ///< For the file's name.
  std::string spelling;
  Category category;
};

enum class Operation : std::uint8_t { Copy, Reduction, Atomic };

struct Cell {
  bool is_fortran;
  std::vector<Directive> construct;
  bool is_split;
  Type type;
  Operation operation;

  bool has(const std::string& word) const;
  /// From the suite's root, with the extension.
  std::string path() const;
};

std::vector<Cell> all_cells();
std::string program_for(const Cell& cell);

} // namespace offcheck::matrix
