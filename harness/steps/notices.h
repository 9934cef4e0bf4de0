// What steps have to tell the user beside their tests' results, through the run's shared folder.
#pragma once

#include "base/files.h"
#include "base/text.h"

namespace offcheck {

enum class Notice {
  Event,   // Something befell the machine, such as the loss of a GPU.
  NoResult // Why a test was given up.
};

void post_notice(const fs::path& shared, Notice kind, const std::string& text);

// In order, and each only once.
Words read_notices(const fs::path& shared, Notice kind);

} // namespace offcheck
