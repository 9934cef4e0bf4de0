#include "mutate/wrapper/items.h"

#include "mutate/wrapper/wrapper.h"

#include <array>
#include <span>

namespace offcheck::mutant {
namespace {

using namespace abi;

constexpr std::uint64_t kMotion = kMapTo | kMapFrom;
constexpr unsigned kTarget = 1, kEnter = 2, kExit = 4, kUpdate = 8;

/// On these constructs, a type whose bits under `mask` are `match` has the bits `flip` turned over.
struct TypeFault {
  const char* name;
  unsigned constructs;
  std::uint64_t mask, match, flip;
};

constexpr std::array<TypeFault, 20> kTypeFaults = {{
    {"to-ignored", kTarget | kEnter | kUpdate, kMotion, kMapTo, kMapTo},
    {"from-ignored", kTarget | kExit | kUpdate, kMotion, kMapFrom, kMapFrom},
    {"tofrom-acts-as-to", kTarget | kExit, kMotion, kMotion, kMapFrom},
    {"tofrom-acts-as-from", kTarget | kEnter, kMotion, kMotion, kMapTo},
    {"to-copies-out", kTarget | kExit, kMotion, kMapTo, kMapFrom},
    {"from-copies-in", kTarget | kEnter, kMotion, kMapFrom, kMapTo},
    {"alloc-copies-in", kTarget | kEnter, kMotion, 0, kMapTo},
    {"alloc-copies-out", kTarget | kExit, kMotion | kMapDelete, 0, kMapFrom},
    {"always-to-ignored", kTarget | kEnter, kMapAlways | kMapTo, kMapAlways | kMapTo, kMapAlways},
    {"always-from-ignored", kTarget | kExit, kMapAlways | kMapFrom, kMapAlways | kMapFrom,
     kMapAlways},
    {"to-acts-as-always", kTarget | kEnter, kMapAlways | kMotion, kMapTo, kMapAlways},
    {"from-acts-as-always", kTarget | kExit, kMapAlways | kMotion, kMapFrom, kMapAlways},
    {"tofrom-acts-as-always", kTarget | kEnter | kExit, kMapAlways | kMotion, kMotion, kMapAlways},
    {"present-ignored", kTarget | kEnter | kExit | kUpdate, kMapPresent, kMapPresent, kMapPresent},
    {"absent-is-fatal", kExit | kUpdate, kMapPresent, 0, kMapPresent},
    {"close-ignored", kTarget | kEnter, kMapClose, kMapClose, kMapClose},
    {"implicit-acts-as-explicit", kTarget, kMapImplicit, kMapImplicit, kMapImplicit},
    {"delete-acts-as-release", kExit, kMapDelete, kMapDelete, kMapDelete},
    {"release-acts-as-delete", kExit, kMapDelete | kMotion, 0, kMapDelete},
    {"from-acts-as-delete", kExit, kMapDelete | kMapFrom, kMapFrom, kMapDelete},
}};

template <typename Value>
std::vector<Value> copy_of(const Value* values, std::uint32_t count) {
  return values ? std::vector<Value>(values, values + count) : std::vector<Value>(count);
}

} // namespace

const char* group_of(Construct construct) {
  return std::array{"target", "enter", "exit", "update"}.at(static_cast<std::size_t>(construct));
}

bool is_storage(std::uint64_t type, std::int64_t size) {
  return size > 0 && !(type & (kMapLiteral | kMapPrivate | kMapAttach | kMapNonContiguous));
}

Items::Items(const MapArrays& maps, std::uint32_t count)
    : bases_(copy_of(maps.bases, count)), begins_(copy_of(maps.begins, count)),
      sizes_(copy_of(maps.sizes, count)), types_(copy_of(maps.types, count)),
      names_(copy_of(maps.names, count)), mappers_(copy_of(maps.mappers, count)) {}

MapArrays Items::arrays() {
  return {bases_.data(), begins_.data(), sizes_.data(),
          types_.data(), names_.data(),  mappers_.data()};
}

void Items::mutate(Construct construct) {
  for (std::size_t index = 0; index < types_.size(); ++index) {
    if (types_[index] & kMapNonContiguous) {
      mutate_strides(index);
    } else if (is_storage(types_[index], sizes_[index])) {
      mutate_types(construct, index);
      mutate_section(construct, index);
    } else {
      mutate_argument(construct, index);
    }
  }
}

void Items::mutate_types(Construct construct, std::size_t index) {
  const char* group = group_of(construct);
  std::uint64_t& type = types_[index];
  for (const TypeFault& fault : kTypeFaults)
    if (fault.constructs >> static_cast<unsigned>(construct) & 1 &&
        (type & fault.mask) == fault.match && strikes(group, fault.name))
      type ^= fault.flip;
  if (construct == Construct::Exit && type & kMapDelete && strikes(group, "delete-copies-out"))
    type |= kMapFrom;
  if (construct == Construct::Update && type & kMotion && strikes(group, "direction-reversed"))
    type ^= kMotion;
  if (type & kMapHold && strikes("map", "hold-ignored"))
    type ^= kMapHold;
  if (type & kMapMemberOf && type & kMotion && !(type & kMapPointerAndObject) &&
      strikes(group, "member-not-copied"))
    type &= ~kMotion;
  if (type & kMapPointerAndObject && type & kMotion && strikes(group, "pointee-not-copied"))
    type &= ~kMotion;
  if (mappers_[index] && strikes(group, "mapper-ignored"))
    mappers_[index] = nullptr;
}

void Items::mutate_section(Construct construct, std::size_t index) {
  const char* group = group_of(construct);
  std::int64_t& size = sizes_[index];
  // A mapper is applied to whole elements, and only what is copied shows its ends.
  if (mappers_[index] || !(types_[index] & kMotion))
    return;
  if (size > 1 && strikes(group, "last-byte-lost"))
    --size;
  if (size > 1 && strikes(group, "first-byte-lost")) {
    begins_[index] = static_cast<char*>(begins_[index]) + 1;
    --size;
  }
  if (size > 1 << 20 && strikes(group, "large-item-cut"))
    size = 1 << 20;
  if (begins_[index] == bases_[index] || types_[index] & (kMapPointerAndObject | kMapMemberOf))
    return;
  if (strikes(group, "lower-bound-ignored"))
    begins_[index] = bases_[index];
  if (strikes(group, "section-too-long"))
    ++size;
}

void Items::mutate_argument(Construct construct, std::size_t index) {
  const char* group = group_of(construct);
  const bool enters = construct == Construct::Target || construct == Construct::Enter;
  std::uint64_t& type = types_[index];
  if (type & kMapAttach) {
    // No runtime attaches a pointer that lies in no mapped storage.
    static void* elsewhere = nullptr;
    if (enters && strikes(group, "attach-ignored"))
      bases_[index] = static_cast<void*>(&elsewhere);
    if (enters && !(type & kMapAlways) && strikes(group, "attach-acts-as-always"))
      type |= kMapAlways;
  } else if (construct != Construct::Target) {
    return;
  } else if (type & kMapLiteral) {
    const auto value = reinterpret_cast<std::uintptr_t>(bases_[index]);
    if (value > UINT32_MAX && sizes_[index] == 8 && strikes(group, "scalar-cut-to-32-bits"))
      bases_[index] = begins_[index] = reinterpret_cast<void*>(value & UINT32_MAX);
  } else if (type & kMapPrivate) {
    if (type & kMapTo && strikes(group, "firstprivate-not-initialised"))
      type ^= kMapTo;
    if (type & kMapTo && strikes(group, "firstprivate-acts-as-map-to"))
      type ^= kMapPrivate;
  } else if (type & kMapTargetParameter && strikes(group, "pointer-not-translated")) {
    type |= kMapLiteral;
  }
}

// The item's size is its number of dimensions. The program's own table is changed: it builds that
// afresh for each construct.
void Items::mutate_strides(std::size_t index) {
  const std::span axes(static_cast<StridedDimension*>(begins_[index]), sizes_[index]);
  if (axes.size() < 2)
    return;
  StridedDimension& inner = axes[axes.size() - 2];
  if (inner.stride != axes.back().stride && strikes("update", "stride-ignored"))
    inner.stride = axes.back().stride;
  if (inner.lower_bound != 0 && strikes("update", "strided-lower-bound-ignored"))
    inner.lower_bound = 0;
  if (inner.count > 1 && strikes("update", "last-strided-element-lost"))
    --inner.count;
  if (axes.size() > 2 && axes[0].count > 1 && strikes("update", "first-row-only"))
    axes[0].count = 1;
}

Items Items::storage_as(std::uint64_t type) const {
  Items kept({}, 0);
  for (std::size_t index = 0; index < types_.size(); ++index) {
    if (!is_storage(types_[index], sizes_[index]) ||
        types_[index] & (kMapMemberOf | kMapPointerAndObject | kMapImplicit))
      continue;
    kept.bases_.push_back(bases_[index]);
    kept.begins_.push_back(begins_[index]);
    kept.sizes_.push_back(sizes_[index]);
    kept.types_.push_back(type);
    kept.names_.push_back(names_[index]);
    kept.mappers_.push_back(nullptr);
  }
  return kept;
}

void Items::return_addresses(const MapArrays& original) const {
  for (std::size_t index = 0; index < types_.size(); ++index)
    if (types_[index] & kMapReturnParameter && !strikes("enter", "device-address-not-returned"))
      original.bases[index] = bases_[index];
}

} // namespace offcheck::mutant
