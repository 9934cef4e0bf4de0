// What the stand-in driver libraries have in common. They exist only for offcheck's own tests.
#pragma once

#include <optional>
#include <string>

/// Their exported functions.
#define OFFCHECK_STAND_IN_EXPORT extern "C" [[gnu::visibility("default")]]

namespace offcheck::stand_in {

/// Each entry point calls this first, with its documented name, and returns the code if it gets
/// one. OFFCHECK_STAND_IN_FAIL=CALL:CODE[:PASSES] asks for that as offcheck_stand_in_fail does.
std::optional<int> enter_call(const char* call);

/// For a misuse that the real library would not report, but punish later. It ends the process.
[[noreturn]] void broken_rule(const char* call, const std::string& text);

/// A whole number from the environment, with which a test shapes the imitated machine.
long setting(const char* name, long fallback);

} // namespace offcheck::stand_in

/// Its presence tells a stand-in from the real library.
OFFCHECK_STAND_IN_EXPORT void offcheck_stand_in();
/// Lets `passes` more calls of `call` through, and makes the next return `code`. A null `call`
/// withdraws that.
OFFCHECK_STAND_IN_EXPORT void offcheck_stand_in_fail(const char* call, int code, long passes);
/// How often `call` has been made.
OFFCHECK_STAND_IN_EXPORT long offcheck_stand_in_calls(const char* call);
