#include "devices/host/host_image.h"
#include "testing/helpers.h"
#include "testing/sample_image.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

int stage_of(const Image& image) {
  return load<int>(image.find_global("stage").value().address);
}

TEST(HostImage, RunsConstructorsOnlyWhenToldAndInItsOwnCopy) {
  const auto first = load_host_image(read_sample_image(), 0);
  const auto second = load_host_image(read_sample_image(), 0);
  EXPECT_EQ(stage_of(*first), 1);
  first->run_constructors();
  EXPECT_EQ(stage_of(*first), 12);
  first->run_destructors();
  EXPECT_EQ(stage_of(*first), 123);
  EXPECT_EQ(stage_of(*second), 1);
}

TEST(HostImage, StartsAfreshWhenLoadedAgain) {
  load_host_image(read_sample_image(), 0)->run_constructors();
  EXPECT_EQ(stage_of(*load_host_image(read_sample_image(), 0)), 1);
}

TEST(HostImage, FindsOnlyWhatItDefines) {
  const auto image = load_host_image(read_sample_image(), 0);
  EXPECT_EQ(image->find_global("stage").value().size, sizeof(int));
  EXPECT_FALSE(image->find_global("identify"));
  EXPECT_FALSE(image->find_global("stdout"));
  EXPECT_FALSE(image->find_kernel("stage"));
  EXPECT_FALSE(image->find_kernel("omp_get_device_num"));
}

TEST(HostImage, AnswersForItsOwnDeviceEvenThroughAPointer) {
  const auto image = load_host_image(read_sample_image(), 5);
  std::array results = {-1, -1, -1};
  const Address words[] = {address_of(&results)};
  image->find_kernel("identify")->run({{}, words});
  EXPECT_EQ(results, (std::array{5, 5, 0}));
  EXPECT_EQ(error_from([&] { image->find_kernel("identify")->run({{}, words, true}); }),
            "the host device runs OpenMP regions only; a CUDA kernel needs a GPU");
}

TEST(HostImage, NamesASymbolThatNothingDefines) {
  std::vector<std::byte> bytes = read_sample_image();
  const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  bytes.at(text.find("omp_get_device_num")) = std::byte{'x'};
  EXPECT_EQ(error_from([&] { load_host_image(bytes, 0); }),
            "cannot load the device image: undefined symbol: xmp_get_device_num");
}

} // namespace
} // namespace offcheck::testing
