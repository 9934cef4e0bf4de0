// A copy of a construct's list items, with faults put into it.
#pragma once

#include "abi/llvm_host.h"

#include <cstdint>
#include <vector>

namespace offcheck::mutant {

/// Compilers make the same calls for `target data` as for enter and exit.
enum class Construct : std::uint8_t { Target, Enter, Exit, Update };

const char* group_of(Construct construct);

/// Whether an item of this type takes part in mapping or motion.
bool is_storage(std::uint64_t type, std::int64_t size);

class Items {
public:
  Items(const abi::MapArrays& maps, std::uint32_t count);

  std::int32_t count() const { return static_cast<std::int32_t>(types_.size()); }
  abi::MapArrays arrays();

  void mutate(Construct construct);
  /// Only the storage, each with this type and no other effect.
  Items storage_as(std::uint64_t type) const;
  /// Gives the program the device addresses that the runtime has put in this copy.
  void return_addresses(const abi::MapArrays& original) const;

private:
  void mutate_types(Construct construct, std::size_t index);
  void mutate_section(Construct construct, std::size_t index);
  void mutate_argument(Construct construct, std::size_t index);
  void mutate_strides(std::size_t index);

  std::vector<void*> bases_, begins_;
  std::vector<std::int64_t> sizes_;
  std::vector<std::uint64_t> types_;
  std::vector<const char*> names_;
  std::vector<abi::Mapper*> mappers_;
};

} // namespace offcheck::mutant
