#include "entry/gcc/maps.h"

#include "diagnostics/error.h"
#include "diagnostics/source_names.h"

#include <algorithm>
#include <cinttypes>
#include <cstring>

namespace offcheck::gcc {
namespace {

using gomp::Kind;

Kind kind_at(const gomp::MapArrays& maps, std::size_t index) {
  return static_cast<Kind>(maps.kinds[index] & 0xff);
}

bool asks_for_address(Kind kind) {
  return kind == Kind::UseDevicePointer || kind == Kind::UseDevicePointerIfPresent;
}

bool names_pointer(Kind kind) {
  return kind == Kind::Pointer || kind == Kind::PointerToZeroLength ||
         kind == Kind::AlwaysPointer || kind == Kind::Attach || kind == Kind::AttachZeroLength;
}

Address read_pointer(Address address) {
  Address value;
  std::memcpy(&value, pointer_to(address), sizeof value);
  return value;
}

/// Empty unless the kind is for storage of the size that comes with it.
std::optional<std::uint16_t> storage_flags(Kind kind) {
  const auto bits = static_cast<unsigned>(kind);
  const std::uint16_t motion = (bits & 1 ? kTo : 0) | (bits & 2 ? kFrom : 0);
  switch (kind) {
  case Kind::Alloc:
  case Kind::To:
  case Kind::From:
  case Kind::ToFrom:
    return motion;
  case Kind::AlwaysTo:
  case Kind::AlwaysFrom:
  case Kind::AlwaysToFrom:
    return motion | kAlways;
  case Kind::ImplicitAlloc:
  case Kind::ImplicitTo:
  case Kind::ImplicitFrom:
  case Kind::ImplicitToFrom:
    return motion | kImplicit;
  case Kind::Descriptor:
    return kTo;
  case Kind::Release:
  case Kind::ZeroLength:
    return 0;
  case Kind::Delete:
  case Kind::DeleteZeroLength:
    return kDelete;
  default:
    return std::nullopt;
  }
}

class Decoder {
public:
  Decoder(const gomp::MapArrays& maps, Directive directive, DataEnvironment& data, MapItems& items)
      : maps_(maps), directive_(directive), data_(data), items_(items) {}

  void decode(std::size_t index) {
    const Kind kind = kind_at(maps_, index);
    if (const std::optional<std::uint16_t> flags = storage_flags(kind))
      return decode_storage(index, *flags);
    switch (kind) {
    case Kind::Firstprivate:
      append(address(index), size(index), Role::Private, kTo | kParameter);
      return;
    case Kind::ByValue:
      append(address(index), 0, Role::Value, kParameter);
      return;
    case Kind::UseDevicePointer:
    case Kind::UseDevicePointerIfPresent:
      append(address(index), 0, Role::Lookup, kResult | kParameter);
      return;
    case Kind::Struct:
      return decode_struct(index);
    case Kind::Pointer:
    case Kind::PointerToZeroLength:
      return decode_pointer(index, kOwnsPointer);
    case Kind::AlwaysPointer:
      return decode_pointer(index, kOwnsPointer | kAttachAlways);
    case Kind::Attach:
    case Kind::AttachZeroLength:
      return decode_pointer(index, 0);
    case Kind::Detach:
      // OpenMP has no such step: a pointer stays attached for as long as it is mapped.
      append(0, 0, Role::Value, kParameter);
      return;
    default:
      fail("list item %zu of this construct has the map kind 0x%02x, which GCC 12 does not use for "
           "OpenMP; build the program with GCC 12",
           index + 1, static_cast<unsigned>(kind));
    }
  }

private:
  Address address(std::size_t index) const { return address_of(maps_.addresses[index]); }

  std::size_t size(std::size_t index) const {
    const auto length = static_cast<std::int64_t>(maps_.sizes[index]);
    // An optional argument that is absent leaves its size undefined.
    if (!address(index))
      return 0;
    if (length < 0 || address(index) + length < address(index))
      fail("cannot map %s: its length works out as %" PRId64 " bytes",
           describe_storage(nullptr, address(index), 0).c_str(), length);
    return length;
  }

  /// An array that is not allocated, or an argument that is absent, comes as a null address.
  MapItem& append(Address begin, std::size_t length, Role role, unsigned flags) {
    MapItem& item = items_.emplace_back();
    item.base = item.begin = begin;
    item.size = length;
    item.flags = static_cast<std::uint16_t>(flags);
    item.role = begin ? role : Role::Value;
    return item;
  }

  void decode_storage(std::size_t index, std::uint16_t flags) {
    // This is also how a region's pointers come, which are only looked up.
    const bool only_asks =
        directive_ == Directive::Target && kind_at(maps_, index) == Kind::ZeroLength;
    (kind_at(maps_, index) == Kind::Descriptor ? descriptor_ : last_data_) = items_.size();
    append(address(index), size(index), only_asks ? Role::Lookup : Role::Storage,
           flags | kParameter);
  }

  /// map(s.b, s.d). The size is the number of positions after this one that are its members.
  void decode_struct(std::size_t index) {
    if (maps_.sizes[index] >= maps_.count - index)
      fail(
          "list item %zu of this construct is a struct of %zu members, but the list ends after %zu",
          index + 1, maps_.sizes[index], maps_.count - index - 1);
    Address begin = ~Address{0}, end = 0;
    for (std::size_t member = index + 1; member <= index + maps_.sizes[index]; ++member) {
      if (storage_flags(kind_at(maps_, member)) && size(member) != 0) {
        begin = std::min(begin, address(member));
        end = std::max(end, address(member) + size(member));
      }
    }
    MapItem& span = append(address(index), 0, Role::Lookup, kParameter);
    if (begin < end) {
      span.begin = begin;
      span.size = end - begin;
      span.role = Role::Storage;
    }
  }

  /// Follows the item for what the pointer leads to, and for a Fortran array that of its
  /// descriptor.
  void decode_pointer(std::size_t index, unsigned flags) {
    const Address pointer = address(index);
    if (!pointer || directive_ == Directive::ExitData || directive_ == Directive::Update) {
      append(0, 0, Role::Value, kParameter);
      return;
    }
    const bool in_descriptor = descriptor_ != kNone && items_[descriptor_].begin == pointer;
    const Role role =
        flags == kOwnsPointer && !in_descriptor ? role_of_own_pointer(index) : Role::Lookup;
    append(pointer, sizeof(Address), role, role == Role::Private ? kTo | kParameter : kParameter);
    if (role == Role::Private)
      flags = kAttachAlways;

    const Address value = read_pointer(pointer);
    MapItem target{.base = value,
                   .begin = value ? value + maps_.sizes[index] : 0,
                   .pointer = pointer,
                   .flags = static_cast<std::uint16_t>(flags),
                   .role = Role::Lookup};
    if (in_descriptor) {
      target.pointer_size = static_cast<std::uint32_t>(items_[descriptor_].size);
      if (target.has(kAttachAlways))
        items_[descriptor_].flags |= kAlways;
    }
    const bool leads_to_data =
        value && last_data_ != kNone && items_[last_data_].begin == target.begin;
    if (leads_to_data)
      target.size = items_[last_data_].size;
    items_.push_back(target);
    if (leads_to_data)
      set_base(last_data_, value);
  }

  /// gfortran reaches sections and dummy arguments through temporary pointers. It reuses their
  /// place on the stack while a deferred region or a data region goes on, and never unmaps those of
  /// enter data. So a pointer gets storage in the table only if another one leads to it.
  Role role_of_own_pointer(std::size_t index) const {
    if (directive_ == Directive::EnterData)
      return Role::Lookup;
    const std::size_t next = index + 1;
    if (next < maps_.count && names_pointer(kind_at(maps_, next)) && address(next) &&
        read_pointer(address(next)) == address(index))
      return Role::Storage;
    return directive_ == Directive::Target && !data_.is_present(address(index)) ? Role::Private
                                                                                : Role::Lookup;
  }

  /// Only a pointer's item tells that p[10:5] belongs to p. The kernel still wants the address of
  /// the section, so an item that asks for that takes over as the parameter.
  void set_base(std::size_t position, Address base) {
    if (items_[position].base == base || items_[position].role != Role::Storage)
      return;
    MapItem section = items_[position];
    section.base = base;
    section.flags &= ~kParameter;
    items_[position].role = Role::Lookup;
    items_[position].flags = kParameter;
    items_.push_back(section);
  }

  static constexpr std::size_t kNone = SIZE_MAX;

  const gomp::MapArrays& maps_;
  Directive directive_;
  DataEnvironment& data_;
  MapItems& items_;
  // Positions in `items_` of the last descriptor, and of the last other storage.
  std::size_t descriptor_ = kNone, last_data_ = kNone;
};

} // namespace

void decode_maps(const gomp::MapArrays& maps, Directive directive, DataEnvironment& data,
                 MapItems& items) {
  Decoder decoder(maps, directive, data, items);
  for (std::size_t index = 0; index < maps.count; ++index)
    decoder.decode(index);
}

void return_device_addresses(const gomp::MapArrays& maps, std::span<const MapItem> items) {
  std::size_t index = 0;
  for (const MapItem& item : items) {
    if (!item.has(kResult))
      continue;
    while (!asks_for_address(kind_at(maps, index)))
      ++index;
    maps.addresses[index++] = pointer_to(item.device);
  }
}

} // namespace offcheck::gcc
