#include "mapping/plan.h"

namespace offcheck {

void Plan::copy_around_attachments(Block& block, Address begin, Address end, Direction direction) {
  const auto& attachments = *block.attachments;
  auto next = attachments.lower_bound(begin);
  if (next != attachments.begin())
    begin = std::max(begin, std::prev(next)->second);
  for (; next != attachments.end() && next->first < end; ++next) {
    copy_all(block, begin, next->first, direction);
    begin = std::max(begin, next->second);
  }
  copy_all(block, begin, end, direction);
}

} // namespace offcheck
