#include "entry/strided_update.h"

#include "diagnostics/error.h"
#include "entry/llvm_maps.h"

namespace offcheck {
namespace {

using Dimensions = std::span<const abi::StridedDimension>;

/// The rows before the one that stands for the element.
///
/// `size` is the number of rows if the innermost length is a constant. Otherwise clang leaves that
/// length there, in bytes. The element's row has a lower bound of 0 and a count of 1, and agrees
/// with `size` in one of those two ways.
Dimensions find_dimensions(const abi::StridedDimension* rows, std::uint64_t size) {
  constexpr std::size_t kMostDimensions = 64;
  for (std::size_t rank = 1; rank <= kMostDimensions; ++rank)
    if (rows[rank].lower_bound == 0 && rows[rank].count == 1 &&
        (size == rank + 1 || size == rows[rank - 1].count * rows[rank].stride))
      return {rows, rank};
  fail("cannot update a strided section: the compiler's description of it has no end");
}

/// Where the first element is.
///
/// A lower bound counts rows, but the size of a row comes only multiplied by the step. In the last
/// dimension a row is an element, whose size is known. Further out the step is taken to be 1: if it
/// is not and the lower bound is not 0, the compiler has not said enough to find the section.
Address first_element(Address base, Dimensions dimensions, std::size_t element_size) {
  for (const abi::StridedDimension& dimension : dimensions)
    base += dimension.lower_bound *
            (&dimension == &dimensions.back() ? element_size : dimension.stride);
  return base;
}

/// For `s.a[2:4:3]` the base is that of `s`. The item that spans the members of `s` starts at the
/// first element, if this is the only one.
std::optional<Address> first_element_of_member(const abi::MapArrays& maps, std::size_t index,
                                               std::size_t count) {
  const std::uint64_t parent = maps.types[index] & abi::kMapMemberOf;
  if (!parent || maps.types[index] & abi::kMapPointerAndObject)
    return std::nullopt;
  for (std::size_t other = 0; other < count; ++other)
    if (other != index && (maps.types[other] & abi::kMapMemberOf) == parent)
      fail("cannot update a strided section of a struct's member together with another member: "
           "the compiler does not say where it starts; use one directive for each");
  return address_of(maps.begins[(parent >> 48) - 1]);
}

/// Hands contiguous pieces to the data environment in batches.
class Pieces {
public:
  Pieces(DataEnvironment& data, const abi::MapArrays& maps, std::size_t index, std::int64_t size)
      : data_(data), size_(size),
        type_(maps.types[index] & (abi::kMapTo | abi::kMapFrom | abi::kMapPresent)),
        name_(maps.names ? maps.names[index] : nullptr),
        mapper_(maps.mappers ? maps.mappers[index] : nullptr) {}

  void add_all(Address first, Dimensions dimensions) {
    if (dimensions.empty())
      return add(pointer_to(first));
    for (std::uint64_t step = 0; step < dimensions[0].count; ++step)
      add_all(first + step * dimensions[0].stride, dimensions.subspan(1));
  }

  void flush() {
    data_.update(batch_);
    batch_.erase(batch_.begin(), batch_.end());
  }

private:
  void add(void* begin) {
    constexpr std::size_t kBatchSize = 128;
    decode_map({&begin, &begin, &size_, &type_, &name_, &mapper_}, 0, batch_);
    if (batch_.size() >= kBatchSize)
      flush();
  }

  DataEnvironment& data_;
  std::int64_t size_;
  std::uint64_t type_;
  const char* name_;
  abi::Mapper* mapper_;
  MapItems batch_;
};

} // namespace

void update_strided(DataEnvironment& data, const abi::MapArrays& maps, std::size_t index,
                    std::size_t count) {
  Dimensions dimensions = find_dimensions(
      static_cast<const abi::StridedDimension*>(maps.begins[index]), maps.sizes[index]);
  const std::size_t element_size = dimensions.data()[dimensions.size()].stride;

  Address base = address_of(maps.bases[index]);
  if (maps.types[index] & abi::kMapPointerAndObject)
    base = *static_cast<const Address*>(maps.bases[index]);
  const Address first = first_element_of_member(maps, index, count)
                            .value_or(first_element(base, dimensions, element_size));

  // Inner dimensions without gaps move as one piece.
  std::size_t piece = element_size;
  for (; !dimensions.empty() && dimensions.back().stride == piece;
       dimensions = dimensions.first(dimensions.size() - 1))
    piece *= dimensions.back().count;
  if (piece == 0)
    return;

  Pieces pieces(data, maps, index, static_cast<std::int64_t>(piece));
  pieces.add_all(first, dimensions);
  pieces.flush();
}

} // namespace offcheck
