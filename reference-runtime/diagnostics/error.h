// How the runtime reports a broken rule. Inner layers throw Error; the entry layer, which knows
// the construct's location and what the specification asks for, reports it.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace offcheck {

class Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// printf into a string.
[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);

/// Throws an Error whose text is formatted as by printf.
[[noreturn, gnu::cold, gnu::format(printf, 1, 2)]] void fail(const char* pattern, ...);

/// Writes "offcheck: SEVERITY: [PLACE: ]TEXT" to standard error as one line.
void report(std::string_view severity, std::string_view place, std::string_view text);

/// Reports an error, flushes what the program has printed, and aborts.
[[noreturn]] void terminate_program(std::string_view place, std::string_view text);

} // namespace offcheck
