#include "entry/gcc/location.h"

#include "abi/libomp.h"
#include "diagnostics/faults/stack.h"

#include <map>
#include <mutex>

namespace offcheck::gcc {

const abi::Ident* locate(Address code) {
  // Never destroyed, as leaks are reported after static destructors have run.
  static auto* const known = new std::map<std::string, abi::Ident>;
  static constinit std::mutex mutex;

  const SourceFrame frame = symbolise(code).front();
  if (frame.line == 0)
    return nullptr;
  const std::string text =
      format(";%s;%s;%u;0;;", frame.file.c_str(), frame.symbol.c_str(), frame.line);
  std::lock_guard lock(mutex);
  const auto [place, is_new] = known->try_emplace(text, abi::kNoLocation);
  if (is_new)
    place->second.source = place->first.c_str();
  return &place->second;
}

} // namespace offcheck::gcc
