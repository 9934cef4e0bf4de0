#include "diagnostics/faults/verdict.h"

#include <cstdio>

namespace offcheck {
namespace {

using Ground = DeviceFault::Ground;

/// An address further than this from an allocation is not put down to it, unless the device knows
/// that it lies in its own memory.
constexpr std::size_t kReach = std::size_t{2} << 20;
/// In the host's memory the neighbour may be an object of the host's, which malloc keeps this far.
constexpr std::size_t kReachOnHost = 8;

bool overlaps(Address first, std::size_t first_size, Address second, std::size_t second_size) {
  return first >= second ? first - second < second_size : second - first < first_size;
}

/// Counted from its first byte, so that a page goes with the allocation that ends before it.
std::size_t distance(Address address, const Record& record) {
  return address < record.address ? record.address - address
         : address < record.end() ? 0
                                  : address - record.end();
}

/// Of the records that `suits`, the nearest; a live one before any that is freed, and the ledger's
/// before a present table's, which says less.
std::optional<Record> search(const Evidence& evidence, Address address,
                             absl::FunctionRef<bool(const Record&)> suits) {
  std::optional<Record> best;
  const auto rank = [&](const Record& record) {
    return std::pair(record.freed.has_value(), distance(address, record));
  };
  const auto consider = [&](const Record& record) {
    if (suits(record) && (!best || rank(record) < rank(*best)))
      best = record;
  };
  evidence.ledger.for_each(consider);
  for (const Record& record : evidence.present)
    consider(record);
  return best;
}

/// Associated storage lies in another allocation, and under unified memory a mapping has none.
bool owns_memory(const Record& record) {
  return record.origin != Origin::Associated && record.address != record.host;
}

std::optional<Record> search_at(const Evidence& evidence, Address address, std::size_t size) {
  return search(evidence, address, [&](const Record& record) {
    return owns_memory(record) && overlaps(address, size, record.address, record.size);
  });
}

std::optional<Record> search_originals(const Evidence& evidence, int device, Address address,
                                       std::size_t size) {
  return search(evidence, address, [&](const Record& record) {
    return record.device == device && record.host && record.origin != Origin::Private &&
           overlaps(address, size, record.host, record.size);
  });
}

std::string explain(const BadAccess& access, const Record& record) {
  std::string text = describe_position(access.address, access.size, record);
  if (record.kind != MemoryKind::Device)
    text += format(", in %s", describe_kind(record.kind));
  else if (record.device != access.device)
    text += ", on " + describe_device(record.device);
  return text + describe_history(record);
}

/// The records of the bytes themselves settle most cases.
std::optional<Verdict> judge_hit(const BadAccess& access, const Record& record) {
  const bool is_inside =
      access.address >= record.address && access.size <= record.end() - access.address;
  if (record.freed) {
    if (access.ground == Ground::Unallocated)
      return std::nullopt;
    // Of a page that holds all of it, the start says nothing.
    if (access.size >= kPage && !is_inside)
      return Verdict{"use after free", format("\n  the %zu bytes at %#zx overlap %s", access.size,
                                              access.address, describe_record(record).c_str()) +
                                           describe_history(record)};
    return Verdict{"use after free", explain(access, record)};
  }
  if (record.device == abi::kInitialDevice)
    return Verdict{"access to host memory", explain(access, record)};
  if (record.device != access.device && record.kind == MemoryKind::Device)
    return Verdict{"access to another device's memory", explain(access, record)};
  return Verdict{is_inside ? "memory fault" : "out of bounds", explain(access, record)};
}

Verdict judge_original(const BadAccess& access, const Record& record) {
  const std::string place =
      access.address >= record.host
          ? format("%#zx is at offset %zu of", access.address, access.address - record.host)
          : format("the %zu bytes at %#zx overlap", access.size, access.address);
  return {"access to host memory",
          format("\n  %s the host's original of %s, which %s", place.c_str(),
                 describe_record(record).c_str(),
                 record.freed ? "is no longer mapped" : "is mapped; the kernel must use the copy") +
              describe_history(record)};
}

const char* freeing_routine(MemoryKind kind) {
  return kind == MemoryKind::Device ? "omp_target_free"
         : kind == MemoryKind::Host ? "llvm_omp_target_free_host"
                                    : "llvm_omp_target_free_shared";
}

} // namespace

Verdict judge_access(const BadAccess& access, const Evidence& evidence) {
  const auto [device, address, size, ground, is_host_memory] = access;
  if (address < kNullRegion)
    return {"null pointer"};

  const bool may_be_original = ground == Ground::Unknown && is_host_memory;
  const std::optional<Record> original =
      may_be_original ? search_originals(evidence, device, address, size) : std::nullopt;
  if (original && !original->freed)
    return judge_original(access, *original);
  if (const std::optional<Record> hit = search_at(evidence, address, size))
    if (std::optional<Verdict> verdict = judge_hit(access, *hit))
      return *verdict;
  if (ground == Ground::Freed)
    return {"use after free", "\n  its record is no longer kept"};
  if (original)
    return judge_original(access, *original);

  const std::size_t reach = ground == Ground::Unallocated ? SIZE_MAX
                            : is_host_memory              ? kPage
                                                          : kReach;
  const std::optional<Record> near = search(evidence, address, [&](const Record& record) {
    return owns_memory(record) && (record.device == device || record.kind != MemoryKind::Device) &&
           distance(address, record) < reach && (!record.freed || !may_be_original);
  });
  const std::string neighbour = near ? explain(access, *near) : "";
  if (may_be_original && (!near || distance(address, *near) >= kReachOnHost))
    return {"access to host memory",
            format("\n  %#zx is not mapped to %s", address, describe_device(device).c_str()) +
                neighbour};
  if (near || ground == Ground::Unallocated)
    return {"out of bounds", neighbour};
  return {"memory fault", format("\n  %#zx is near no allocation that is known", address)};
}

Verdict judge_free(int device, Address address, MemoryKind kind, const Evidence& evidence) {
  const std::optional<Record> hit = search_at(evidence, address, 1);
  const auto verdict = [&](const char* name, const std::string& why, const Record& record) {
    return Verdict{name, format("\n  %s", why.c_str()) + describe_history(record)};
  };
  if (!hit || hit->freed)
    if (const auto original = search_originals(evidence, device, address, 1);
        original && !original->freed)
      return verdict("invalid free",
                     "it is in the host's original of " + describe_record(*original), *original);
  if (!hit)
    return {"invalid free", "\n  no allocation is known at that address"};

  const std::string what = describe_record(*hit);
  if (hit->origin != Origin::Routine)
    return {"invalid free", describe_position(address, 1, *hit) + ", which no routine allocated" +
                                describe_history(*hit)};
  if (hit->address != address)
    return {"invalid free", describe_position(address, 1, *hit) + describe_history(*hit)};
  if (hit->freed)
    return verdict("double free", "it was " + what, *hit);
  if (hit->kind != kind)
    return verdict("wrong kind of free",
                   format("it is %s, in %s, which %s frees", what.c_str(), describe_kind(hit->kind),
                          freeing_routine(hit->kind)),
                   *hit);
  return verdict("invalid free", "it is " + what + " on " + describe_device(hit->device), *hit);
}

bool is_readable(Address address) {
  std::FILE* maps = std::fopen("/proc/self/maps", "re");
  if (!maps)
    return false;
  bool found = false;
  char* line = nullptr;
  for (std::size_t room = 0; !found && getline(&line, &room, maps) > 0;) {
    // BEGIN-END PERMISSIONS …
    char* rest = nullptr;
    const Address begin = std::strtoul(line, &rest, 16), end = std::strtoul(rest + 1, &rest, 16);
    found = begin <= address && address < end && rest[1] == 'r';
  }
  std::free(line);
  std::fclose(maps);
  return found;
}

} // namespace offcheck
