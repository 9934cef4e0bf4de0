#include "entry/strided_update.h"
#include "testing/fake_device.h"
#include "testing/helpers.h"
#include "testing/map_arrays.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using namespace abi;
using Dimensions = std::vector<StridedDimension>;
constexpr StridedDimension kInt = {0, 1, 4};

class StridedUpdate : public ::testing::Test {
protected:
  void add(const void* base, Dimensions section, std::uint64_t type) {
    dimensions = std::move(section);
    maps.add(base, dimensions.data(), std::ssize(dimensions), type | kMapNonContiguous);
  }
  std::string copies(std::size_t index = 0) {
    update_strided(data, maps.arrays(), index, maps.count());
    return device.take_copies();
  }
  void SetUp() override { enter(data, {whole(host)}); }

  int host[128][8]{};
  RecordingDevice device{bytes_of(host)};
  DataEnvironment data{device};
  Dimensions dimensions;
  MapArraysBuilder maps;
};

// a[1:3:2]
TEST_F(StridedUpdate, TheLowerBoundCountsElementsAndNotSteps) {
  add(host, {{1, 3, 8}, kInt}, kMapTo);
  EXPECT_EQ(copies(), "in 4+4, in 12+4, in 20+4");
}

// a[1:2][2:2:3]
TEST_F(StridedUpdate, MovesEachElementOfTwoDimensions) {
  add(host, {{1, 2, 32}, {2, 2, 12}, kInt}, kMapFrom);
  EXPECT_EQ(copies(), "out 40+4, out 52+4, out 72+4, out 84+4");
}

// a[0:2:2][1:3]
TEST_F(StridedUpdate, MovesARowWithoutGapsAsOnePiece) {
  add(host, {{0, 2, 64}, {1, 3, 4}, kInt}, kMapTo);
  EXPECT_EQ(copies(), "in 4+12, in 68+12");
}

TEST_F(StridedUpdate, AnEmptyDimensionMovesNothing) {
  add(host, {{0, 0, 64}, {1, 3, 8}, kInt}, kMapTo);
  EXPECT_EQ(copies(), "");
}

TEST_F(StridedUpdate, MovesEveryPieceOfALongSection) {
  std::string expected;
  for (int offset = 0; offset < 300 * 8; offset += 8)
    expected += format("%sin %d+4", offset == 0 ? "" : ", ", offset);
  add(host, {{0, 300, 8}, kInt}, kMapTo);
  EXPECT_EQ(copies(), expected);
}

// s.p[1:2:2]
TEST_F(StridedUpdate, FollowsABasePointer) {
  int* pointer = host[1];
  add(&pointer, {{1, 2, 8}, kInt}, kMapTo | kMapPointerAndObject);
  EXPECT_EQ(copies(), "in 36+4, in 44+4");
}

// s.a[1:2:2], where `a` is 32 bytes into `s`.
TEST_F(StridedUpdate, FindsAMemberThroughTheItemOfItsStruct) {
  maps.add(host, &host[1][1], 12, 0);
  add(host, {{1, 2, 8}, kInt}, kMapTo | member_of(0));
  EXPECT_EQ(copies(1), "in 36+4, in 44+4");

  maps.add(host, host, 4, kMapTo | member_of(0));
  EXPECT_EQ(error_from([&] { copies(1); }),
            "cannot update a strided section of a struct's member together with another member: "
            "the compiler does not say where it starts; use one directive for each");
}

TEST_F(StridedUpdate, PresentAppliesToEveryPiece) {
  add(host, {{0, 2, sizeof host}, kInt}, kMapTo | kMapPresent);
  EXPECT_EQ(error_from([&] { copies(); }),
            format("4 bytes at %#zx has the 'present' modifier but is not present on the device",
                   address_of(host) + sizeof host));
}

// a[1:n:2], for which the size is in bytes
TEST_F(StridedUpdate, FindsTheRankWhenTheLengthIsNotAConstant) {
  dimensions = {{1, 3, 8}, kInt};
  maps.add(host, dimensions.data(), 12, kMapTo | kMapNonContiguous);
  EXPECT_EQ(copies(), "in 4+4, in 12+4, in 20+4");
}

// a[0:2:2][0:1][1:n:2], whose middle row looks like that of an element
TEST_F(StridedUpdate, ADimensionOfLengthOneIsNotTakenForTheElement) {
  dimensions = {{0, 2, 64}, {0, 1, 32}, {1, 2, 8}, kInt};
  maps.add(host, dimensions.data(), 8, kMapTo | kMapNonContiguous);
  EXPECT_EQ(copies(), "in 4+4, in 12+4, in 68+4, in 76+4");
}

TEST_F(StridedUpdate, RefusesADescriptionWithNoEnd) {
  add(host, Dimensions(100, {1, 2, 8}), kMapTo);
  EXPECT_EQ(error_from([&] { copies(); }),
            "cannot update a strided section: the compiler's description of it has no end");
}

} // namespace
} // namespace offcheck::testing
