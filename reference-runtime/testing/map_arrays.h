// Builds the parallel arrays that a compiler passes for a construct.
#pragma once

#include "abi/llvm_host.h"
#include "entry/llvm_maps.h"

#include <vector>

namespace offcheck::testing {

/// The bits that make an item a member of the struct at `index`.
constexpr std::uint64_t member_of(std::uint64_t index) {
  return (index + 1) << 48;
}

class MapArraysBuilder {
public:
  MapArraysBuilder& add(const void* base, const void* begin, std::int64_t size, std::uint64_t type,
                        abi::Mapper* mapper = nullptr, const char* name = nullptr) {
    bases_.push_back(const_cast<void*>(base));
    begins_.push_back(const_cast<void*>(begin));
    sizes_.push_back(size);
    types_.push_back(type);
    names_.push_back(name);
    mappers_.push_back(mapper);
    return *this;
  }

  std::size_t count() const { return bases_.size(); }
  abi::MapArrays arrays() {
    return {bases_.data(), begins_.data(), sizes_.data(),
            types_.data(), names_.data(),  mappers_.data()};
  }
  std::vector<MapItem> decode() {
    MapItems items;
    decode_maps(arrays(), count(), items);
    return {items.begin(), items.end()};
  }

private:
  std::vector<void*> bases_, begins_;
  std::vector<std::int64_t> sizes_;
  std::vector<std::uint64_t> types_;
  std::vector<const char*> names_;
  std::vector<abi::Mapper*> mappers_;
};

} // namespace offcheck::testing

// What a mapper calls.
extern "C" std::int64_t __tgt_mapper_num_components(void* handle);
extern "C" void __tgt_push_mapper_component(void* handle, void* base, void* begin,
                                            std::int64_t size, std::uint64_t type,
                                            const char* name);
