#include "diagnostics/tools/raw_profile.h"

namespace offcheck {
namespace {

template <typename Value>
void append(std::string& bytes, const Value& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

std::size_t padding_after(std::size_t size) {
  return -size % 8;
}

void pad(std::string& bytes) {
  bytes.append(padding_after(bytes.size()), '\0');
}

/// Says that no value was seen at any site. -fprofile-use insists on the number of sites.
void append_value_sites(std::string& bytes, const ProfileRecord& record) {
  std::string kinds;
  std::uint32_t kind_count = 0;
  for (std::uint32_t kind = 0; kind < record.value_sites.size(); ++kind) {
    const std::uint32_t sites = record.value_sites.at(kind);
    if (sites == 0)
      continue;
    ++kind_count;
    append(kinds, std::array{kind, sites});
    kinds.append(sites, '\0');
    pad(kinds);
  }
  if (kind_count != 0) {
    append(bytes, std::array{static_cast<std::uint32_t>(8 + kinds.size()), kind_count});
    bytes += kinds;
  }
}

} // namespace

// A block is its length in LEB128, its compressed length or 0, and then the text.
void Profile::add_name(std::string_view name) {
  std::size_t length = name.size();
  for (; length >= 0x80; length >>= 7)
    names += static_cast<char>(length | 0x80);
  names += static_cast<char>(length);
  names.append(1, '\0').append(name);
}

std::uint64_t Profile::signature() const {
  std::uint64_t sum = version;
  for (const Function& function : functions)
    sum = (sum * 31 + function.record.name_hash) * 31 + function.record.function_hash;
  return sum;
}

std::string encode(const Profile& profile) {
  // The header says how far the counters and bitmaps lay from the first record. Here that is 0.
  std::string records, counters, bitmaps, values;
  for (const Profile::Function& function : profile.functions) {
    ProfileRecord record = function.record;
    record.counters = counters.size() - records.size();
    record.bitmap = bitmaps.size() - records.size();
    record.function = record.values = 0;
    append(records, record);
    counters += function.counters;
    bitmaps += function.bitmap;
    append_value_sites(values, record);
  }

  struct {
    std::uint64_t magic = 0xFF6C70726F667281, version, binary_ids_size = 0;
    std::uint64_t record_count, padding_before_counters = 0, counter_count, padding_after_counters;
    std::uint64_t bitmaps_size, padding_after_bitmaps, names_size;
    std::uint64_t counters_distance = 0, bitmaps_distance = 0, names_address = 0;
    std::uint64_t vtable_count = 0, vtable_names_size = 0, last_value_kind = 2;
  } const header{.version = profile.version,
                 .record_count = profile.functions.size(),
                 .counter_count = counters.size() / profile.counter_size(),
                 .padding_after_counters = padding_after(counters.size()),
                 .bitmaps_size = bitmaps.size(),
                 .padding_after_bitmaps = padding_after(bitmaps.size()),
                 .names_size = profile.names.size()};
  std::string bytes;
  append(bytes, header);
  for (const std::string_view part :
       std::array<std::string_view, 5>{records, counters, bitmaps, profile.names, values})
    pad(bytes.append(part));
  return bytes;
}

} // namespace offcheck
