#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace offcheck {

using Words = std::vector<std::string>;

void append(Words& words, const Words& more);
bool contains(const Words& words, std::string_view word);
bool contains(std::string_view text, std::string_view part);
std::string join(const Words& words, std::string_view separator);

// The non-empty pieces of `text` between any of the `separators`.
Words split(std::string_view text, std::string_view separators);
std::string_view trim(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
std::string lower_case(std::string text);

// "1 test", "2 tests".
std::string counted(size_t count, std::string_view noun);

// Text that a POSIX shell reads back as exactly these words.
std::string shell_quote(std::string_view word);
std::string shell_join(const Words& words);

// Splits as a shell does, honouring quotes and backslashes, and expands nothing.
Words shell_split(std::string_view text);

// A regular expression that matches `text` and nothing else.
std::string exact_pattern(std::string_view text);

// `text` without the control characters that could drive a terminal, as valid UTF-8.
std::string printable(std::string_view text);

} // namespace offcheck
