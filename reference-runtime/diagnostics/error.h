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

/// Makes this the one thread that may end the program with a report. Any other that tries, here or
/// in terminate_program, waits for that end. It is safe in a signal handler.
void begin_fatal_report();
/// Whether this is that thread.
bool is_in_fatal_report();

using FailureNote = std::string();
/// While it is set, it gives lines to add to this thread's fatal report.
inline constinit thread_local FailureNote* failure_note = nullptr;

/// Reports an error, flushes what the program has printed, and aborts.
[[noreturn]] void terminate_program(std::string_view place, std::string_view text);

} // namespace offcheck
