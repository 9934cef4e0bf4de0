#include "steps/notices.h"

namespace offcheck {

static fs::path file_of(const fs::path& shared, Notice kind) {
  return shared / (kind == Notice::Event ? "events" : "no-result");
}

void post_notice(const fs::path& shared, Notice kind, const std::string& text) {
  append_to_file(file_of(shared, kind), replace_all(text, "\n", " ") + "\n");
}

Words read_notices(const fs::path& shared, Notice kind) {
  Words notices;
  for (const std::string& line : split(try_read_file(file_of(shared, kind)).value_or(""), "\n"))
    if (!contains(notices, line))
      notices.push_back(line);
  return notices;
}

} // namespace offcheck
