#include "devices/host/leaf_function.h"

#include <gtest/gtest.h>
#include <vector>

namespace offcheck {
namespace {

constexpr unsigned char kReturn = 0xC3, kNop = 0x90;

/// Whether these instructions and a return make a leaf, with 64 bytes of other code on each side.
bool is_leaf(std::vector<unsigned char> instructions) {
  instructions.push_back(kReturn);
  std::vector<unsigned char> code(128, kNop);
  code.insert(code.begin() + 64, instructions.begin(), instructions.end());
  const auto bytes = std::as_bytes(std::span(code));
  return is_leaf_function(bytes.subspan(64, instructions.size()), bytes);
}

TEST(LeafFunction, MayComputeAndBranchWithinItself) {
  EXPECT_TRUE(is_leaf({}));
  EXPECT_TRUE(is_leaf({0xFF, 0x07}));                   // incl (%rdi)
  EXPECT_TRUE(is_leaf({0xFF, 0xC8, 0x75, 0xFC}));       // 1: dec %eax; jne 1b
  EXPECT_TRUE(is_leaf({0x0F, 0x84, 0, 0, 0, 0}));       // je to the return
  EXPECT_TRUE(is_leaf({0xB8, 0xE8, 3, 0, 0, 0x90, 0})); // mov $1000, %eax
}

TEST(LeafFunction, MakesNoDirectCallOrJumpOutOfItself) {
  EXPECT_FALSE(is_leaf({0xE8, 8, 0, 0, 0}));             // call
  EXPECT_FALSE(is_leaf({0xE9, 0xE0, 0xFF, 0xFF, 0xFF})); // jmp backwards
  EXPECT_FALSE(is_leaf({0x0F, 0x85, 1, 0, 0, 0}));       // jne to the byte after the return
  for (unsigned char opcode : {0x70, 0x7F, 0xEB, 0xE0, 0xE3}) {
    EXPECT_FALSE(is_leaf({opcode, 1})) << +opcode;
    EXPECT_FALSE(is_leaf({opcode, 0xFD})) << +opcode;
  }
}

TEST(LeafFunction, MakesNoIndirectCallOrJump) {
  EXPECT_FALSE(is_leaf({0xFF, 0xD0}));             // call *%rax
  EXPECT_FALSE(is_leaf({0x41, 0xFF, 0xE3}));       // jmp *%r11
  EXPECT_FALSE(is_leaf({0xFF, 0x15, 0, 0, 1, 0})); // call *…(%rip)
}

TEST(LeafFunction, IsSeenToEndInATailCall) {
  const unsigned char code[] = {0x90, 0xEB, 0x00, 0xC3};
  const auto bytes = std::as_bytes(std::span(code));
  EXPECT_FALSE(is_leaf_function(bytes.first(3), bytes));
}

TEST(LeafFunction, OfUnknownSizeIsNotOne) {
  EXPECT_FALSE(is_leaf_function({}, {}));
}

} // namespace
} // namespace offcheck
