#include "stand_ins/stand_in.h"

#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>

namespace offcheck::stand_in {
namespace {

struct Failure {
  std::string call;
  int code = 0;
  long passes = 0;
};

Failure failure_from_environment() {
  const char* text = std::getenv("OFFCHECK_STAND_IN_FAIL");
  if (!text || !*text)
    return {};
  const std::string_view whole = text;
  const std::size_t colon = whole.find(':');
  if (colon == std::string_view::npos)
    broken_rule("OFFCHECK_STAND_IN_FAIL", "it must be CALL:CODE or CALL:CODE:PASSES");
  char* rest = nullptr;
  const auto code = static_cast<int>(std::strtol(text + colon + 1, &rest, 0));
  return {std::string(whole.substr(0, colon)), code,
          *rest == ':' ? std::strtol(rest + 1, nullptr, 0) : 0};
}

struct Calls {
  std::mutex mutex;
  std::map<std::string, long, std::less<>> counts;
  Failure failure = failure_from_environment();
};

/// Never destroyed, as calls come while the process exits.
Calls& calls() {
  static auto* const instance = new Calls;
  return *instance;
}

} // namespace

std::optional<int> enter_call(const char* call) {
  Calls& all = calls();
  std::lock_guard lock(all.mutex);
  ++all.counts[call];
  if (all.failure.call == call && all.failure.passes-- == 0)
    return all.failure.code;
  return std::nullopt;
}

void broken_rule(const char* call, const std::string& text) {
  std::fprintf(stderr, "stand-in driver: %s: %s\n", call, text.c_str());
  std::abort();
}

long setting(const char* name, long fallback) {
  const char* text = std::getenv(name);
  return text && *text ? std::strtol(text, nullptr, 0) : fallback;
}

} // namespace offcheck::stand_in

void offcheck_stand_in() {}

void offcheck_stand_in_fail(const char* call, int code, long passes) {
  auto& all = offcheck::stand_in::calls();
  std::lock_guard lock(all.mutex);
  all.failure = {call ? call : "", code, passes};
}

long offcheck_stand_in_calls(const char* call) {
  auto& all = offcheck::stand_in::calls();
  std::lock_guard lock(all.mutex);
  return all.counts[call];
}
