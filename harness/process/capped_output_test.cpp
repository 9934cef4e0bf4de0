#include "process/capped_output.h"

#include <gmock/gmock.h>

namespace offcheck {
namespace {

TEST(CappedOutput, KeepsAllThatFits) {
  CappedOutput output(3);
  output.append("abcdef");
  EXPECT_EQ(output.text(), "abcdef");
}

TEST(CappedOutput, KeepsBothEndsHoweverTheBytesArrive) {
  const std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";
  for (size_t piece = 1; piece <= alphabet.size(); ++piece) {
    CappedOutput output(3);
    for (size_t at = 0; at < alphabet.size(); at += piece)
      output.append(alphabet.substr(at, piece));
    EXPECT_EQ(output.text(), "abc\n[offcheck: 20 bytes left out]\nxyz");
    EXPECT_EQ(output.text(1), "a\n[offcheck: 24 bytes left out]\nz");
  }
}

} // namespace
} // namespace offcheck
