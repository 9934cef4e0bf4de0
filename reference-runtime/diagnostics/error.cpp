#include "diagnostics/error.h"

#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <pthread.h>
#include <unistd.h>

namespace offcheck {
namespace {

constinit std::atomic<pthread_t> reporting_thread{0};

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

void begin_fatal_report() {
  pthread_t other = 0;
  if (reporting_thread.compare_exchange_strong(other, pthread_self()) || is_in_fatal_report())
    return;
  // Not for ever: the other thread may need a lock that this one holds.
  for (unsigned seconds = 60; seconds != 0;)
    seconds = sleep(seconds);
  reporting_thread = pthread_self();
}

bool is_in_fatal_report() {
  return reporting_thread == pthread_self();
}

void terminate_program(std::string_view place, std::string_view text) {
  begin_fatal_report();
  std::fflush(stdout);
  if (failure_note)
    report("error", place, std::string(text) + failure_note());
  else
    report("error", place, text);
  std::fflush(stderr);
  std::abort();
}

} // namespace offcheck
