#include "results/journal.h"

#include "process/scratch.h"

#include <gmock/gmock.h>

namespace offcheck {
namespace {

class JournalTest : public testing::Test {
protected:
  void finish(const std::string& id) const {
    TestRecord test;
    test.id = id;
    test.attempts.emplace_back();
    append_to_journal(file, test);
  }

  Words read_ids() {
    Words ids;
    for (const TestRecord& test : journal.read_new())
      ids.push_back(test.id);
    return ids;
  }

  Scratch scratch;
  fs::path file = scratch.path() / "journal";
  Journal journal{file};
};

TEST_F(JournalTest, GivesEachRecordOnce) {
  finish("a.c");
  finish("b.c");
  EXPECT_EQ(read_ids(), (Words{"a.c", "b.c"}));
  finish("c.c");
  EXPECT_EQ(read_ids(), Words{"c.c"});
}

TEST_F(JournalTest, WaitsForTheRestOfALine) {
  finish("a.c");
  const std::string whole = read_file(file);
  fs::resize_file(file, 20);
  EXPECT_EQ(read_ids(), Words{});
  append_to_file(file, whole.substr(20));
  EXPECT_EQ(read_ids(), Words{"a.c"});
}

TEST_F(JournalTest, ATornLineCostsOnlyItself) {
  finish("a.c");
  finish("b.c");
  fs::resize_file(file, fs::file_size(file) - 5);
  finish("c.c");
  EXPECT_EQ(read_ids(), (Words{"a.c", "c.c"}));
}

} // namespace
} // namespace offcheck
