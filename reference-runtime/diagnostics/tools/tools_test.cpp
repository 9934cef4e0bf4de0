#include "diagnostics/error.h"
#include "diagnostics/tools/counter_files.h"
#include "diagnostics/tools/timeline_file.h"
#include "testing/helpers.h"

#include <csignal>
#include <fstream>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace offcheck {
namespace {

using ::testing::EndsWith;
using testing::error_from;
using ::testing::HasSubstr;

std::string as_json(std::string_view text) {
  return JsonMembers().add("k", text).text().substr(4);
}

TEST(TimelineText, KeepsUtf8AndEscapesWhatJsonReserves) {
  EXPECT_EQ(as_json("a\"\\\n\x01 é€😀"), R"("a\"\\\u000a\u0001 é€😀")");
}

TEST(TimelineText, ReplacesEachByteThatIsNotUtf8) {
  EXPECT_EQ(as_json("\xE9t"), R"("\ufffdt")");
  EXPECT_EQ(as_json("\xE2\x82"), R"("\ufffd\ufffd")");
  EXPECT_EQ(as_json("\xC0\x80"), R"("\ufffd\ufffd")");
  EXPECT_EQ(as_json("\xE0\x9F\xBF"), R"("\ufffd\ufffd\ufffd")");
  EXPECT_EQ(as_json("\xED\xA0\x80"), R"("\ufffd\ufffd\ufffd")");
  EXPECT_EQ(as_json("\xF4\x90\x80\x80"), R"("\ufffd\ufffd\ufffd\ufffd")");
}

class Timelines : public ::testing::Test {
protected:
  ~Timelines() override { unlink(path.c_str()); }

  std::string contents() const {
    std::string text;
    std::getline(std::ifstream(path), text, '\0');
    return text;
  }

  const std::string path = ::testing::TempDir() + format("offcheck-timeline-%d", getpid());
};

TEST_F(Timelines, ReplaceAnOlderAndLongerFile) {
  std::ofstream(path) << std::string(1000, 'x');
  const TimelineFile file(path);
  EXPECT_EQ(contents(), "{\"displayTimeUnit\":\"ns\",\"traceEvents\":[\n]}\n");
}

TEST_F(Timelines, RefuseAPipe) {
  ASSERT_EQ(mkfifo(path.c_str(), 0600), 0);
  EXPECT_EQ(error_from([&] { TimelineFile{path}; }),
            "LIBOMPTARGET_PROFILE names '" + path +
                "', which cannot be written: it must be a file, not a pipe or a terminal");
}

TEST_F(Timelines, EndAtTheLastWholeEventWhenThereIsNoMoreRoom) {
  TimelineFile file(path);
  const TimelineFile::Span first = file.begin({1, "c", "fits", {}});
  rlimit before{};
  getrlimit(RLIMIT_FSIZE, &before);
  const rlimit small{1000, before.rlim_max};
  ::testing::internal::CaptureStderr();
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  file.end(file.begin({1, "c", std::string(2000, 'x'), {}}));
  setrlimit(RLIMIT_FSIZE, &before);
  std::signal(SIGXFSZ, handler);
  file.end(file.begin({1, "c", "later", {}}));
  file.end(first);

  EXPECT_EQ(::testing::internal::GetCapturedStderr(),
            "offcheck: warning: cannot write the timeline '" + path +
                "': File too large; it ends here\n");
  EXPECT_THAT(contents(), HasSubstr("[\n{\"ph\":\"X\","));
  EXPECT_THAT(contents(), EndsWith("\"name\":\"fits\",\"args\":{}}\n]}\n"));
}

TEST(CounterFiles, HaveTheTargetInFrontOfTheirName) {
  EXPECT_EQ(name_counter_file("a.profraw", "gpu", 7).path, "gpu.a.profraw");
  EXPECT_EQ(name_counter_file("/x/y/a", "gpu", 7).path, "/x/y/gpu.a");
  EXPECT_EQ(name_counter_file("/dev/null", "gpu", 7).path, "/dev/null");
}

TEST(CounterFiles, FillInTheirPattern) {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  const CounterFile file = name_counter_file("%h/a-%p%c.%", "gpu", 7);
  EXPECT_EQ(file.path, format("%s/gpu.a-%d.", host.data(), getpid()));
  EXPECT_FALSE(file.accumulates);
  for (const char* pattern : {"a%m", "a%4m"}) {
    EXPECT_EQ(name_counter_file(pattern, "gpu", 7).path, "gpu.a7_0");
    EXPECT_TRUE(name_counter_file(pattern, "gpu", 7).accumulates);
  }
}

} // namespace
} // namespace offcheck
