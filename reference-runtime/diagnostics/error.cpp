#include "diagnostics/error.h"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace offcheck {
namespace {

[[gnu::format(printf, 1, 0)]] std::string format_list(const char* pattern, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  std::string text(std::vsnprintf(nullptr, 0, pattern, arguments), '\0');
  std::vsnprintf(text.data(), text.size() + 1, pattern, again);
  va_end(again);
  return text;
}

} // namespace

std::string format(const char* pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  std::string text = format_list(pattern, arguments);
  va_end(arguments);
  return text;
}

void fail(const char* pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  std::string text = format_list(pattern, arguments);
  va_end(arguments);
  throw Error(text);
}

void report(std::string_view severity, std::string_view place, std::string_view text) {
  std::string line = "offcheck: ";
  line.append(severity).append(": ");
  if (!place.empty())
    line.append(place).append(": ");
  line.append(text).append("\n");
  std::fwrite(line.data(), 1, line.size(), stderr);
}

void terminate_program(std::string_view place, std::string_view text) {
  std::fflush(stdout);
  report("error", place, text);
  std::fflush(stderr);
  std::abort();
}

} // namespace offcheck
