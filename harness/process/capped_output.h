#pragma once

#include <string>
#include <string_view>

namespace offcheck {

// What a results file keeps from each end of one stream.
constexpr size_t kRecordedBytes = size_t{8} << 10;

// What is handed on from each end of a stream, to FileCheck for example.
constexpr size_t kForwardedBytes = size_t{4} << 20;

// The head and the tail of a stream of any length.
class CappedOutput {
public:
  explicit CappedOutput(size_t each_end = kForwardedBytes) : each_end_(each_end) {}

  void append(std::string_view bytes);

  // At most `each_end` bytes from each end, with a line between them that counts the rest.
  std::string text(size_t each_end = kForwardedBytes) const;

private:
  size_t each_end_;
  size_t total_ = 0;
  std::string kept_; // The head, then at least the tail.
};

// `text` as a results file keeps it.
std::string capped_for_record(std::string_view text);

} // namespace offcheck
