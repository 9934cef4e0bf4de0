// flang 22's description of a variable: ISO_Fortran_binding.h's, with a derived type after it.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace offcheck::device::fortran {

/// The codes that flang uses, of those in ISO_Fortran_binding.h.
enum class Type : int8_t {
  Integer1 = 7,
  Integer2 = 8,
  Integer4 = 9,
  Integer8 = 10,
  Logical2 = 13,
  Logical4 = 14,
  Logical8 = 15,
  Real4 = 27,
  Real8 = 28,
  Complex4 = 34,
  Complex8 = 35,
  Logical1 = 39,
  Character1 = 40,
  Derived = 42,
  Character2 = 43,
  Character4 = 44,
};

enum class Attribute : uint8_t { Other = 0, Pointer = 1, Allocatable = 2 };

/// The table that flang emits for a type, as its module __fortran_type_info lays it out.
struct DerivedType {
  char bindings_and_name[88];
  uint64_t size;
  char parameters_and_components[333];
  bool needs_no_initialisation;
  bool needs_no_destruction;
  bool needs_no_finalisation;
  bool has_no_defined_assignment;
};
static_assert(offsetof(DerivedType, needs_no_initialisation) == 429);

struct Dimension {
  int64_t lower;
  int64_t extent;
  int64_t stride; ///< In bytes.
};

/// Its dimensions follow it in memory, so it is never copied as a value.
struct Descriptor {
  char* base;
  size_t element_size;
  int version;
  uint8_t rank;
  Type type;
  Attribute attribute;
  uint8_t flags;

  Descriptor(const Descriptor&) = delete;

  Dimension& dimension(int index) { return reinterpret_cast<Dimension*>(this + 1)[index]; }
  const Dimension& dimension(int index) const {
    return reinterpret_cast<const Dimension*>(this + 1)[index];
  }

  bool has_room_for_derived_type() const { return flags & 1; }
  /// Null for an intrinsic type. In a descriptor that was mapped, it is an address on the host.
  const DerivedType* derived_type() const {
    return has_room_for_derived_type()
               ? *reinterpret_cast<const DerivedType* const*>(&dimension(rank))
               : nullptr;
  }
  void set_derived_type(const DerivedType* derived) {
    if (has_room_for_derived_type())
      *reinterpret_cast<const DerivedType**>(&dimension(rank)) = derived;
  }

  void take_type_of(const Descriptor& other) {
    type = other.type;
    element_size = other.element_size;
    set_derived_type(other.derived_type());
  }

  /// The bytes in one character, or 0 for another type.
  size_t character_size() const {
    return type == Type::Character1   ? 1
           : type == Type::Character2 ? 2
           : type == Type::Character4 ? 4
                                      : 0;
  }

  int64_t count() const {
    int64_t product = 1;
    for (int index = 0; index < rank; ++index)
      product *= dimension(index).extent;
    return product;
  }

  /// The element at this place, from 0, in array element order. A scalar is at every place.
  char* element(int64_t place) const {
    char* address = base;
    for (int index = 0; index + 1 < rank; ++index) {
      address += place % dimension(index).extent * dimension(index).stride;
      place /= dimension(index).extent;
    }
    return rank == 0 ? address : address + place * dimension(rank - 1).stride;
  }

  /// For an integer or a logical of up to 8 bytes.
  int64_t integer(int64_t place) const {
    const void* address = element(place);
    switch (element_size) {
    case 1:
      return *static_cast<const int8_t*>(address);
    case 2:
      return *static_cast<const int16_t*>(address);
    case 4:
      return *static_cast<const int32_t*>(address);
    default:
      return *static_cast<const int64_t*>(address);
    }
  }

  bool is_contiguous() const {
    auto stride = static_cast<int64_t>(element_size);
    for (int index = 0; index < rank; stride *= dimension(index++).extent)
      if (dimension(index).extent != 1 && dimension(index).stride != stride)
        return count() == 0;
    return true;
  }

  bool has_shape_of(const Descriptor& other) const {
    if (rank != other.rank)
      return false;
    for (int index = 0; index < rank; ++index)
      if (dimension(index).extent != other.dimension(index).extent)
        return false;
    return true;
  }

  void take_bounds_of(const Descriptor& other) {
    for (int index = 0; index < rank && index < other.rank; ++index)
      dimension(index) = other.dimension(index);
  }

  void set_bounds(int index, int64_t lower, int64_t upper) {
    dimension(index).lower = upper < lower ? 1 : lower;
    dimension(index).extent = upper < lower ? 0 : upper - lower + 1;
  }

  /// Sets the strides for elements that lie `stride` bytes apart.
  void lay_out(int64_t stride) {
    for (int index = 0; index < rank; stride *= dimension(index++).extent)
      dimension(index).stride = stride;
  }
};
static_assert(sizeof(Descriptor) == 24 && sizeof(Dimension) == 24);

} // namespace offcheck::device::fortran
