#include "process/capped_output.h"

#include <algorithm>
#include <fmt/format.h>

namespace offcheck {

void CappedOutput::append(std::string_view bytes) {
  total_ += bytes.size();
  kept_ += bytes;
  if (kept_.size() > 3 * each_end_)
    kept_.erase(each_end_, kept_.size() - 2 * each_end_);
}

std::string CappedOutput::text(size_t each_end) const {
  each_end = std::min(each_end, each_end_);
  if (total_ <= 2 * each_end)
    return kept_;
  std::string_view kept = kept_;
  return fmt::format("{}\n[offcheck: {} bytes left out]\n{}", kept.substr(0, each_end),
                     total_ - 2 * each_end, kept.substr(kept.size() - each_end));
}

std::string capped_for_record(std::string_view text) {
  CappedOutput output(kRecordedBytes);
  output.append(text);
  return output.text();
}

} // namespace offcheck
