#include "entry/llvm_maps.h"

#include "entry/guard.h"

#include <bit>
#include <cinttypes>
#include <cstring>

namespace offcheck {
namespace {

/// One position of the arrays, or one component that a mapper pushes.
struct RawItem {
  Address base;
  Address begin;
  std::int64_t size;
  std::uint64_t type;
  const char* name;
};

constexpr std::uint16_t translate_flags(std::uint64_t type) {
  auto bit = [&](std::uint64_t from, MapFlag to) { return type / from % 2 * to; };
  return static_cast<std::uint16_t>(bit(abi::kMapTo, kTo) | bit(abi::kMapFrom, kFrom) |
                                    bit(abi::kMapAlways, kAlways) | bit(abi::kMapDelete, kDelete) |
                                    bit(abi::kMapClose, kClose) | bit(abi::kMapPresent, kPresent) |
                                    bit(abi::kMapHold, kHold) | bit(abi::kMapImplicit, kImplicit) |
                                    bit(abi::kMapTargetParameter, kParameter) |
                                    bit(abi::kMapReturnParameter, kResult));
}

Address read_pointer(Address address) {
  Address value;
  std::memcpy(&value, pointer_to(address), sizeof value);
  return value;
}

[[noreturn, gnu::noinline]] void fail_bad_length(RawItem raw) {
  fail("cannot map %s: its length works out as %" PRId64 " bytes",
       describe_storage(raw.name, raw.begin, 0).c_str(), raw.size);
}

// Items are filled in where they lie. Building one and copying it stalls the processor's store
// buffer, which costs as much as all the rest of the decoding.
[[gnu::always_inline]] inline MapItem& append(MapItems& items, const RawItem& raw, Role role) {
  if (raw.size < 0 || raw.begin + raw.size < raw.begin) [[unlikely]]
    fail_bad_length(raw);
  MapItem& item = items.emplace_back();
  item.base = raw.base;
  item.begin = raw.begin;
  item.size = raw.size;
  item.name = raw.name;
  item.flags = translate_flags(raw.type);
  item.role = role;
  return item;
}

/// A pointer used in a region, or named by use_device_ptr, comes as a section of length zero.
Role storage_role(const RawItem& raw) {
  const bool only_asks = raw.size == 0 && raw.type & (abi::kMapImplicit | abi::kMapReturnParameter);
  return only_asks ? Role::Lookup : Role::Storage;
}

/// map(p[2:4]) from clang 22, next to an ordinary item for the section.
void decode_attach(RawItem raw, MapItems& items) {
  const bool is_private = raw.type & abi::kMapPrivate;
  MapItem& target =
      append(items, {read_pointer(raw.base), raw.begin, 0, 0, raw.name}, Role::Lookup);
  target.pointer = raw.base;
  target.pointer_size = static_cast<std::uint32_t>(raw.size);
  target.flags = is_private || raw.type & abi::kMapAlways ? kAttachAlways : 0;
  if (is_private)
    append(items, {raw.base, raw.base, raw.size, raw.type | abi::kMapTo, raw.name}, Role::Private);
}

/// map(s.p[2:4]) from clang 19, flang and mappers, and `link` variables from all.
void decode_pointer_and_object(RawItem raw, MapItems& items) {
  const Address pointer = raw.base;
  if (raw.type & abi::kMapLiteral) {
    // A lambda's capture of the variable at `begin`.
    MapItem& target = append(items, {raw.begin, raw.begin, raw.size, 0, raw.name}, Role::Lookup);
    target.pointer = pointer;
    target.flags = kAttachAlways;
    return;
  }
  // A member's pointer is mapped with its struct. clang 19 writes map(p, p[2:4]) as this one item.
  if (!(raw.type & abi::kMapMemberOf))
    append(items, {pointer, pointer, sizeof pointer, raw.type & abi::kMapHold, raw.name},
           Role::Storage);
  raw.base = read_pointer(pointer);
  MapItem& target = append(items, raw, storage_role(raw));
  target.pointer = pointer;
  target.flags |= kOwnsPointer;
}

[[gnu::always_inline]] inline void decode_item(const RawItem& raw, MapItems& items) {
  constexpr std::uint64_t kSpecial =
      abi::kMapAttach | abi::kMapPointerAndObject | abi::kMapLiteral | abi::kMapPrivate;
  if (!(raw.type & kSpecial)) {
    // flang's empty members may lie just past their struct, in some other variable.
    append(items, raw,
           raw.size == 0 && raw.type & abi::kMapMemberOf && !(raw.type & abi::kMapReturnParameter)
               ? Role::Value
               : storage_role(raw));
  } else if (raw.type & abi::kMapAttach) {
    decode_attach(raw, items);
  } else if (raw.type & abi::kMapPointerAndObject) {
    decode_pointer_and_object(raw, items);
  } else if (raw.type & abi::kMapLiteral) {
    append(items, {raw.base, 0, 0, raw.type, raw.name}, Role::Value);
  } else {
    append(items, raw, Role::Private);
  }
}

/// Collects what a mapper pushes for one list item.
class MapperExpansion {
public:
  MapperExpansion(const RawItem& item, MapItems& items) : item_(item), items_(items) {}

  std::int64_t component_count() const { return count_; }

  void push(RawItem component) {
    ++count_;
    // A mapper passes on the item's map type, but none of its modifiers.
    constexpr std::uint64_t kInherited =
        abi::kMapAlways | abi::kMapDelete | abi::kMapClose | abi::kMapHold | abi::kMapImplicit;
    const bool is_inside = component.begin - item_.begin < static_cast<std::size_t>(item_.size);
    if (is_inside)
      component.type = (component.type & ~abi::kMapImplicit) | (item_.type & abi::kMapPresent);
    component.type |= item_.type & kInherited;
    component.type &= ~(abi::kMapTargetParameter | abi::kMapReturnParameter);
    if (!component.name)
      component.name = item_.name;

    // Each element of an array comes again as a whole, ahead of its members. That adds nothing.
    const Address end = component.begin + component.size;
    if (!(component.type & (abi::kMapTo | abi::kMapFrom | abi::kMapPointerAndObject))) {
      if (spanned_begin_ <= component.begin && end <= spanned_end_ &&
          !(component.type & ~spanned_type_ & ~abi::kMapMemberOf))
        return;
      spanned_begin_ = component.begin;
      spanned_end_ = end;
      spanned_type_ = component.type;
    } else if (is_inside && !(component.type & abi::kMapPointerAndObject)) {
      // Parts that follow each other and move alike, such as whole elements, make one item.
      const std::uint64_t type = component.type & ~abi::kMapMemberOf;
      if (type == run_type_ && items_[run_].end() == component.begin) {
        items_[run_].size += component.size;
        return;
      }
      run_ = items_.size();
      run_type_ = component.size > 0 ? type : 0;
    }
    decode_item(component, items_);
  }

private:
  const RawItem& item_;
  MapItems& items_;
  std::int64_t count_ = 0;
  // The last component that only asked for storage.
  Address spanned_begin_ = 1, spanned_end_ = 0;
  std::uint64_t spanned_type_ = 0;
  // The last item that copies part of the list item itself.
  std::size_t run_ = 0;
  std::uint64_t run_type_ = 0;
};

[[gnu::noinline]] void decode_with_mapper(RawItem raw, abi::Mapper* mapper, MapItems& items) {
  // The item itself remains as a question about where it ends up, and as its pointer's target.
  decode_item(raw, items);
  items.back().role = Role::Lookup;
  items.back().flags &= ~kPresent;
  if (items.back().pointer) {
    raw.base = items.back().base;
    raw.type &= ~abi::kMapPointerAndObject;
  }
  MapperExpansion expansion(raw, items);
  mapper(&expansion, pointer_to(raw.base), pointer_to(raw.begin), raw.size, raw.type, raw.name);
}

/// flang has no text for the data behind a descriptor, so that takes the name of the whole.
const char* name_of(const abi::MapArrays& maps, std::size_t index) {
  if (!maps.names)
    return nullptr;
  const char* name = maps.names[index];
  const std::uint64_t type = maps.types[index];
  const std::size_t parent = (type >> std::countr_zero<std::uint64_t>(abi::kMapMemberOf)) - 1;
  const bool is_unnamed_data = parent < index && (type & abi::kMapPointerAndObject) && name &&
                               std::strstr(name, ";unknown;");
  return is_unnamed_data ? maps.names[parent] : name;
}

} // namespace

void decode_map(const abi::MapArrays& maps, std::size_t index, MapItems& items) {
  const RawItem raw{address_of(maps.bases[index]), address_of(maps.begins[index]),
                    maps.sizes[index], maps.types[index], name_of(maps, index)};
  constexpr std::uint64_t kNeverMapped = abi::kMapAttach | abi::kMapLiteral | abi::kMapPrivate;
  if (maps.mappers && maps.mappers[index] && raw.size != 0 && !(raw.type & kNeverMapped))
    decode_with_mapper(raw, maps.mappers[index], items);
  else
    decode_item(raw, items);
}

void return_device_addresses(const abi::MapArrays& maps, std::span<const MapItem> items) {
  std::size_t index = 0;
  for (const MapItem& item : items) {
    if (!item.has(kResult))
      continue;
    while (!(maps.types[index] & abi::kMapReturnParameter))
      ++index;
    maps.bases[index++] = pointer_to(item.device);
  }
}

// A mapper only uses the count to number the members of structs, in 16 bits that a long array
// overflows. Those numbers are never read.
OFFCHECK_EXPORT std::int64_t __tgt_mapper_num_components(void* handle) {
  return static_cast<MapperExpansion*>(handle)->component_count();
}

OFFCHECK_EXPORT void __tgt_push_mapper_component(void* handle, void* base, void* begin,
                                                 std::int64_t size, std::uint64_t type,
                                                 const char* name) {
  guard(nullptr, [&] {
    static_cast<MapperExpansion*>(handle)->push(
        {address_of(base), address_of(begin), size, type, name});
  });
}

} // namespace offcheck
