#pragma once

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"

namespace offcheck {

constexpr std::string_view kPackSchema = "offcheck/pack/1";

// What is wrong with `document` by the schema that it names, one fault a line. Throws Error if it
// names none that this version knows.
Words schema_faults(const Json& document, const fs::path& file);

} // namespace offcheck
