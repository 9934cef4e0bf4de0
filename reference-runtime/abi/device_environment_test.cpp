// The helpers that the host and device-rtl share.
#include "abi/bit_cast.h"
#include "abi/device_environment.h"

#include <gtest/gtest.h>
#include <vector>

namespace offcheck::abi {
namespace {

template <typename To, typename From>
constexpr bool kCanCast = requires(From value) { abi::bit_cast<To>(value); };
static_assert(kCanCast<uint64_t, void*> && kCanCast<float, uint32_t>);
static_assert(!kCanCast<uint32_t, void*> && !kCanCast<uint64_t, float>);
static_assert(abi::bit_cast<uint32_t>(1.0F) == 0x3F800000);

TEST(TranslateAddress, NeverReadsAnEmptyTable) {
  EXPECT_EQ(translate_address(nullptr, 0, 0), 0);
  EXPECT_EQ(translate_address(nullptr, 0, 0x100), 0x100);
}

// Null, addresses below and above the table, and every miss between two of its rows.
TEST(TranslateAddress, FindsEachRowAndLeavesEveryOtherAddressAlone) {
  std::vector<AddressPair> rows;
  for (uint64_t count = 1; count <= 17; ++count) {
    rows.push_back({count * 4, 1000 - count * 4});
    rows.shrink_to_fit();
    for (uint64_t address = 0; address <= count * 4 + 8; ++address) {
      const bool has_row = address != 0 && address % 4 == 0 && address <= count * 4;
      ASSERT_EQ(translate_address(rows.data(), count, address), has_row ? 1000 - address : address)
          << count << " rows";
    }
    ASSERT_EQ(translate_address(rows.data(), count, UINT64_MAX), UINT64_MAX);
  }
}

} // namespace
} // namespace offcheck::abi
