// A file of trace events in Chrome's JSON format that is whole and valid after every call.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

namespace offcheck {

/// The members of a JSON object. Bytes that are not UTF-8 become U+FFFD.
class JsonMembers {
public:
  /// Leaves an empty value out.
  JsonMembers& add(std::string_view key, std::string_view value);
  JsonMembers& add(std::string_view key, std::uint64_t value);
  const std::string& text() const { return text_; }

private:
  void add_key(std::string_view key);

  std::string text_;
};

/// Nothing is held back in memory. A span is written as begun, and rewritten in place when it ends.
class TimelineFile {
public:
  using Clock = std::chrono::steady_clock;

  struct Label {
    int track; ///< Shown as a process, with a row for each thread.
    std::string_view category;
    std::string name;
    JsonMembers details;
  };
  struct Span {
    std::int64_t offset;
    Clock::time_point start;
  };

  /// Throws Error if it cannot be written. If another process is writing it, this one takes the
  /// same name with its process id at the end.
  explicit TimelineFile(std::string path);
  ~TimelineFile();
  TimelineFile(const TimelineFile&) = delete;
  TimelineFile& operator=(const TimelineFile&) = delete;

  void name_track(int track, std::string_view name);
  Span begin(const Label& label);
  void end(const Span& span);

  /// Stops for good, and leaves the file as it is. A forked child may call it.
  void abandon();

private:
  bool open_alone();
  std::string head(Clock::time_point start, const Clock::time_point* stop) const;
  std::int64_t append(const std::string& event);
  bool write_at(std::int64_t offset, std::string_view text) const;

  std::string path_;
  Clock::time_point origin_ = Clock::now();
  int file_ = -1;
  std::atomic<bool> stopped_{false};

  std::mutex mutex_;
  std::int64_t end_of_events_ = 0;
};

} // namespace offcheck
