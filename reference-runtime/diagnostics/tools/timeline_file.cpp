#include "diagnostics/tools/timeline_file.h"

#include "diagnostics/error.h"
#include "diagnostics/json_text.h"

#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace offcheck {
namespace {

constexpr std::string_view kOpening = R"({"displayTimeUnit":"ns","traceEvents":[)";
constexpr std::string_view kClosing = "\n]}\n";
constexpr std::string_view kSeparator = ",\n";

/// Not through floating point, which the program's locale could give a comma.
std::string microseconds(std::chrono::nanoseconds time) {
  const long long count = time.count();
  return format("%lld.%03lld", count / 1000, count % 1000);
}

} // namespace

void JsonMembers::add_key(std::string_view key) {
  if (!text_.empty())
    text_ += ',';
  text_ += json_string(key);
  text_ += ':';
}

JsonMembers& JsonMembers::add(std::string_view key, std::string_view value) {
  if (!value.empty()) {
    add_key(key);
    text_ += json_string(value);
  }
  return *this;
}

JsonMembers& JsonMembers::add(std::string_view key, std::uint64_t value) {
  add_key(key);
  text_ += std::to_string(value);
  return *this;
}

TimelineFile::TimelineFile(std::string path) : path_(std::move(path)) {
  if (!open_alone()) {
    const std::string taken = std::exchange(path_, format("%s.%d", path_.c_str(), getpid()));
    if (!open_alone())
      fail("LIBOMPTARGET_PROFILE names '%s', which another process is writing", taken.c_str());
    report("warning", "",
           "another process is writing its timeline to '" + taken + "'; this one's goes to '" +
               path_ + "'");
  }
  end_of_events_ = kOpening.size();
}

TimelineFile::~TimelineFile() {
  abandon();
}

bool TimelineFile::open_alone() {
  // Opening a pipe that nobody reads would otherwise wait for ever.
  file_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
  struct stat status{};
  const bool is_file = file_ >= 0 && fstat(file_, &status) == 0 && S_ISREG(status.st_mode);
  if (is_file && flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(std::exchange(file_, -1));
    return false;
  }
  if (file_ >= 0 && (!is_file || ftruncate(file_, 0) == 0) &&
      write_at(0, std::string(kOpening).append(kClosing)))
    return true;
  const char* why = errno == ESPIPE || errno == ENXIO
                        ? "it must be a file, not a pipe or a terminal"
                        : std::strerror(errno);
  abandon();
  fail("LIBOMPTARGET_PROFILE names '%s', which cannot be written: %s", path_.c_str(), why);
}

void TimelineFile::abandon() {
  stopped_ = true;
  if (file_ >= 0)
    close(std::exchange(file_, -1));
}

bool TimelineFile::write_at(std::int64_t offset, std::string_view text) const {
  while (!text.empty()) {
    const ssize_t written = pwrite(file_, text.data(), text.size(), offset);
    if (written < 0 && errno == EINTR)
      continue;
    if (written <= 0)
      return false;
    text.remove_prefix(written);
    offset += written;
  }
  return true;
}

// Returns where the event starts, or -1.
std::int64_t TimelineFile::append(const std::string& event) {
  // Before the lock too, which a forked child may have been left holding.
  if (stopped_)
    return -1;
  std::lock_guard lock(mutex_);
  if (stopped_)
    return -1;
  const bool is_first = std::cmp_equal(end_of_events_, kOpening.size());
  const std::string text = std::string(kSeparator.substr(is_first ? 1 : 0)).append(event);
  if (write_at(end_of_events_, std::string(text).append(kClosing))) {
    end_of_events_ += std::ssize(text);
    return end_of_events_ - std::ssize(event);
  }
  const std::string why = std::strerror(errno);
  stopped_ = true;
  const bool is_whole = write_at(end_of_events_, kClosing) &&
                        ftruncate(file_, end_of_events_ + std::ssize(kClosing)) == 0;
  report("warning", "",
         "cannot write the timeline '" + path_ + "': " + why +
             (is_whole ? "; it ends here" : "; it may be damaged"));
  return -1;
}

// Always of one length.
std::string TimelineFile::head(Clock::time_point start, const Clock::time_point* stop) const {
  constexpr std::size_t kLength = 64;
  std::string text =
      format(R"({"ph":"%c","ts":%s,)", stop ? 'X' : 'B', microseconds(start - origin_).c_str());
  if (stop)
    text += R"("dur":)" + microseconds(*stop - start) + ",";
  text.resize(kLength, ' ');
  return text;
}

void TimelineFile::name_track(int track, std::string_view name) {
  append(format(R"({"ph":"M","name":"process_name","pid":%d,"tid":%d,"args":{%s}})", track,
                gettid(), JsonMembers().add("name", name).text().c_str()));
}

TimelineFile::Span TimelineFile::begin(const Label& label) {
  JsonMembers members;
  members.add("pid", label.track).add("tid", gettid());
  members.add("cat", label.category).add("name", label.name);
  const std::int64_t offset = append(head(Clock::now(), nullptr) + members.text() + R"(,"args":{)" +
                                     label.details.text() + "}}");
  return {offset, Clock::now()};
}

void TimelineFile::end(const Span& span) {
  const Clock::time_point stop = Clock::now();
  // If this fails, the span is shown as one that did not end.
  if (span.offset >= 0 && file_ >= 0)
    write_at(span.offset, head(span.start, &stop));
}

} // namespace offcheck
