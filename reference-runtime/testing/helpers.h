// Shorthand that the runtime's tests share.
#pragma once

#include "diagnostics/error.h"
#include "mapping/data_environment.h"

#include <absl/functional/function_ref.h>
#include <cstring>
#include <initializer_list>

namespace offcheck::testing {

/// The text of the Error that `work` throws.
inline std::string error_from(absl::FunctionRef<void()> work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "(no error)";
}

/// Reads and writes the memory of a fake or host device.
template <typename Value>
Value load(Address address) {
  Value value;
  std::memcpy(&value, pointer_to(address), sizeof value);
  return value;
}
template <typename Value>
void store(Address address, Value value) {
  std::memcpy(pointer_to(address), &value, sizeof value);
}

/// A list item for a whole variable.
template <typename Object>
MapItem whole(const Object& object, unsigned flags = 0) {
  return {.base = address_of(&object),
          .begin = address_of(&object),
          .size = sizeof object,
          .flags = static_cast<std::uint16_t>(flags)};
}

/// Returns the items as entry leaves them.
inline std::vector<MapItem> enter(DataEnvironment& data, std::vector<MapItem> items) {
  data.enter(items);
  return items;
}
inline void leave(DataEnvironment& data, std::vector<MapItem> items) {
  data.exit(items);
}
inline void update(DataEnvironment& data, std::vector<MapItem> items) {
  data.update(items);
}

} // namespace offcheck::testing
