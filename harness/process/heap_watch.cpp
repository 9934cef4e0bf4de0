#include "process/heap_watch.h"

#include "base/installation.h"
#include "base/text.h"

namespace offcheck {

void watch_heap_if_checking(Environment& environment) {
  const std::string value = lower_case(value_of(environment, "OFFCHECK_CHECK"));
  const fs::path library = installation::lib() / "preload/liboffcheck-heap.so";
  if (!contains(Words{"", "0", "false", "off", "no"}, value) && fs::exists(library))
    add_preload(environment, library);
}

} // namespace offcheck
