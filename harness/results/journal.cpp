#include "results/journal.h"

#include "base/error.h"
#include "base/stopwatch.h"

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <unistd.h>

namespace offcheck {

// A run that has just been killed needs a moment to end its tests.
constexpr double kPatienceSeconds = 2;

// One write, so records never interleave. The leading newline ends any torn line before it.
void append_to_journal(const fs::path& file, const TestRecord& test) {
  append_to_file(file, "\n" + to_text(test) + "\n");
}

Journal::Journal(fs::path file) : file_(std::move(file)), fd_(open_file(file_, O_RDWR | O_CREAT)) {
  if (!fd_)
    throw_cannot_write(file_);
  for (Stopwatch waiting; flock(fd_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;) {
    if (waiting.seconds() > kPatienceSeconds)
      throw Error("another run is writing " + file_.string(),
                  "Wait for it to end, or give -o another file.");
    usleep(20'000);
    fd_ = open_file(file_, O_RDWR | O_CREAT); // It may have removed the file on ending.
  }
}

static std::optional<TestRecord> parse_line(std::string_view line) {
  try {
    TestRecord test = try_parse_json(line).get<TestRecord>();
    if (!test.attempts.empty())
      return test;
  } catch (const std::exception&) {
    return std::nullopt;
  }
  return std::nullopt;
}

std::vector<TestRecord> Journal::read_new() {
  unfinished_line_ += read_all(fd_.get()).value_or("");
  const size_t end = unfinished_line_.rfind('\n') + 1;
  std::vector<TestRecord> tests;
  for (const std::string& line : split(std::string_view(unfinished_line_).substr(0, end), "\n"))
    if (std::optional<TestRecord> test = parse_line(line))
      tests.push_back(std::move(*test));
  unfinished_line_.erase(0, end);
  return tests;
}

void Journal::clear() {
  if (ftruncate(fd_.get(), 0) != 0)
    throw_cannot_write(file_);
  lseek(fd_.get(), 0, SEEK_SET);
  unfinished_line_.clear();
}

void Journal::remove() {
  fs::remove(file_);
}

} // namespace offcheck
