#pragma once

#include "base/files.h"
#include "base/text.h"

namespace offcheck {

// "c", "c++", "cuda" and "fortran". A program of several is linked by the driver of the last.
const Words& language_names();

// By the file's extension; empty if it is not a source file.
std::string language_of(const fs::path& file);

Words source_extensions();

} // namespace offcheck
