#pragma once

#include "base/files.h"
#include "base/text.h"

namespace offcheck {

// Every hash is XXH3-128, as 32 hexadecimal digits.
constexpr size_t kHashLength = 32;

std::string hash_bytes(std::string_view bytes);
std::string hash_words(const Words& words);

// Empty if the file cannot be read.
std::string hash_file(const fs::path& file);

} // namespace offcheck
