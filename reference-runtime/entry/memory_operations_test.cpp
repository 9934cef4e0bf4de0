#include "entry/memory_operations.h"
#include "testing/fake_device.h"

#include <gtest/gtest.h>
#include <numeric>
#include <random>

namespace offcheck::testing {
namespace {

using Sizes = std::vector<std::size_t>;

struct TestArray {
  Sizes offsets, extents;
  std::vector<unsigned char> bytes;

  BoxCopy::Array on(Device* device) const {
    return {{device, address_of(bytes.data())}, offsets, extents};
  }
  /// Where the element that is `number`th in the box lies in the array.
  std::size_t locate(std::size_t number, const Sizes& volume) const {
    std::size_t place = 0, stride = 1;
    for (std::size_t axis = volume.size(); axis-- > 0; number /= volume[axis]) {
      place += (offsets[axis] + number % volume[axis]) * stride;
      stride *= extents[axis];
    }
    return place;
  }
};

std::size_t product(const Sizes& sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), std::size_t{1}, std::multiplies());
}

TEST(BoxCopy, AgreesWithALoopOverElements) {
  FakeDevice first, second;
  std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (int round = 0; round < 400; ++round) {
    const std::size_t element_size = 1 + random() % 3;
    Sizes volume(1 + random() % 4);
    for (std::size_t& count : volume)
      count = random() % 16 == 0 ? 0 : 1 + random() % 3;
    TestArray to, from;
    for (TestArray* array : {&to, &from}) {
      for (std::size_t count : volume) {
        array->offsets.push_back(random() % 3 / 2);
        array->extents.push_back(array->offsets.back() + count + random() % 3 / 2);
      }
      array->bytes.resize(product(array->extents) * element_size);
      std::ranges::generate(array->bytes, std::ref(random));
    }

    std::vector<unsigned char> expected = to.bytes;
    for (std::size_t number = 0; number < product(volume); ++number)
      std::copy_n(&from.bytes[from.locate(number, volume) * element_size], element_size,
                  &expected[to.locate(number, volume) * element_size]);

    const auto copy = BoxCopy::plan(to.on(round & 1 ? &first : nullptr),
                                    from.on(round & 2 ? &second : nullptr), volume, element_size);
    ASSERT_TRUE(copy) << round;
    copy->run();
    ASSERT_TRUE(to.bytes == expected) << round;
  }
}

TEST(BoxCopy, MovesWholeRowsAsOnePiece) {
  const TestArray to{{0, 0}, {4, 5}, std::vector<unsigned char>(40)};
  const TestArray from{{1, 0}, {4, 5}, to.bytes};
  RecordingDevice device(std::as_bytes(std::span(from.bytes)));
  BoxCopy::plan(to.on(&device), from.on(nullptr), Sizes{3, 5}, 2)->run();
  EXPECT_EQ(device.take_copies(), "in 10+30");
}

TEST(BoxCopy, RefusesABoxThatReachesOutsideEitherArray) {
  const TestArray fits{{2}, {5}, {}};
  EXPECT_TRUE(BoxCopy::plan(fits.on(nullptr), fits.on(nullptr), Sizes{3}, 1));
  for (const TestArray& bad : {TestArray{{3}, {5}, {}}, {{0}, {2}, {}}, {{SIZE_MAX}, {5}, {}}}) {
    EXPECT_FALSE(BoxCopy::plan(bad.on(nullptr), fits.on(nullptr), Sizes{3}, 1));
    EXPECT_FALSE(BoxCopy::plan(fits.on(nullptr), bad.on(nullptr), Sizes{3}, 1));
  }
}

TEST(CopyMemory, GoesBetweenDevicesInPiecesOfBoundedSize) {
  std::vector<unsigned char> from((4 << 20) + 3, 7), to(from.size());
  from.back() = 9;
  RecordingDevice source({}), destination({});
  copy_memory({&destination, address_of(to.data())}, {&source, address_of(from.data())}, to.size());
  EXPECT_EQ(source.take_copies(), "out ?+4194304, out ?+3");
  EXPECT_TRUE(to == from);
}

} // namespace
} // namespace offcheck::testing
