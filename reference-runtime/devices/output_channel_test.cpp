#include "devices/output_channel.h"

#include <cstring>
#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using abi::RecordKind;
using Bytes = std::vector<std::byte>;

void append(Bytes& bytes, const char* text) {
  const std::size_t start = bytes.size(), size = std::strlen(text) + 1;
  bytes.resize(start + abi::padded_field(size));
  std::memcpy(&bytes[start], text, size);
}

template <typename Number>
void append(Bytes& bytes, Number value) {
  bytes.resize(bytes.size() + 8);
  std::memcpy(&bytes[bytes.size() - 8], &value, sizeof value);
}

template <typename... Fields>
Bytes payload(Fields... fields) {
  Bytes bytes;
  (append(bytes, fields), ...);
  return bytes;
}

TEST(FormatRecord, TakesOneFieldForEachArgument) {
  EXPECT_EQ(format_record(payload("no conversions")), "no conversions");
  EXPECT_EQ(format_record(payload("%d%% %s %c %.1f!", -3, "eight ch", 'x', 2.5)),
            "-3% eight ch x 2.5!");
  EXPECT_EQ(format_record(payload("%p %#x", 0x1000L, 255)), "0x1000 0xff");
}

TEST(FormatRecord, KeepsToTheSizeOfEachNumber) {
  EXPECT_EQ(format_record(payload("%hhd %hu %u %lld %zu %Lg", 257, -1, -1L, -1L << 40, -1L, 0.5)),
            "1 65535 4294967295 -1099511627776 18446744073709551615 0.5");
}

TEST(FormatRecord, StarsTakeTheirFieldsFirst) {
  EXPECT_EQ(format_record(payload("[%*.*f]", 6, 2, 1.0)), "[  1.00]");
  EXPECT_EQ(format_record(payload("[%*d]", -3, 7)), "[7  ]");
  EXPECT_EQ(format_record(payload("[%.*s]", -1, "whole")), "[whole]");
}

TEST(FormatRecord, NeverWritesThroughAPointer) {
  int count = 11;
  EXPECT_EQ(format_record(payload("ab%n%d", reinterpret_cast<std::uintptr_t>(&count), 5)), "ab5");
  EXPECT_EQ(count, 11);
}

TEST(FormatRecord, LeavesWhatIsNoConversionAsItIs) {
  EXPECT_EQ(format_record(payload("%y %d %", 4)), "%y 4 %");
  EXPECT_EQ(format_record(payload("%5l")), "%5l");
}

TEST(FormatRecord, MissingFieldsAreEmpty) {
  EXPECT_EQ(format_record({}), "");
  EXPECT_EQ(format_record(payload("%d [%s]")), "0 []");
}

class Channel : public ::testing::Test {
protected:
  /// Does what device-rtl does. Null if the record does not fit.
  abi::OutputRecord* write(RecordKind kind, const Bytes& bytes) {
    std::uint64_t& claimed = words.front();
    const std::size_t offset = sizeof(abi::OutputHeader) + claimed;
    const auto size = static_cast<std::uint32_t>(sizeof(abi::OutputRecord) + bytes.size());
    claimed += size;
    if (offset + size > sizeof words)
      return nullptr;
    auto* record = new (&words[offset / 8]) abi::OutputRecord{kind, size};
    std::memcpy(record + 1, bytes.data(), bytes.size());
    return record;
  }

  /// Gives what went to standard output.
  std::string end_kernel() {
    ::testing::internal::CaptureStdout();
    ::testing::internal::CaptureStderr();
    status = channel.end_kernel();
    errors = ::testing::internal::GetCapturedStderr();
    return ::testing::internal::GetCapturedStdout();
  }

  std::array<std::uint64_t, 16> words{};
  OutputChannel channel{std::as_writable_bytes(std::span(words))};
  std::optional<int> status;
  std::string errors;
};

TEST_F(Channel, PrintsEachRecordToItsStreamAndClearsTheBuffer) {
  channel.begin_kernel();
  write(RecordKind::StandardOutput, payload("one "));
  write(RecordKind::StandardError, payload("two"));
  write(RecordKind::StandardOutput, payload("%d", 3));
  EXPECT_EQ(end_kernel(), "one 3");
  EXPECT_EQ(errors, "two");
  EXPECT_EQ(status, std::nullopt);
  EXPECT_EQ(words, decltype(words){});
}

TEST_F(Channel, GivesTheStatusOfAnExit) {
  channel.begin_kernel();
  write(RecordKind::Exit, payload(3));
  write(RecordKind::StandardOutput, payload("other"));
  EXPECT_EQ(end_kernel(), "other");
  EXPECT_EQ(status, 3);
}

TEST_F(Channel, ARecordThatAnotherKernelIsWritingWaitsForIt) {
  channel.begin_kernel();
  channel.begin_kernel();
  write(RecordKind::StandardOutput, payload("a"));
  abi::OutputRecord* slow = write(RecordKind::Unfinished, payload("b"));
  write(RecordKind::StandardOutput, payload("c"));
  EXPECT_EQ(end_kernel(), "a");
  slow->kind = RecordKind::StandardOutput;
  EXPECT_EQ(end_kernel(), "bc");
}

TEST_F(Channel, WarnsOfWhatDidNotFitAndThenStartsAfresh) {
  channel.begin_kernel();
  for (int digit = 1; digit <= 6; ++digit)
    write(RecordKind::StandardOutput, payload("%d", digit));
  EXPECT_EQ(end_kernel(), "12345");
  EXPECT_EQ(errors, "offcheck: warning: a kernel printed more than its buffer of 128 bytes holds; "
                    "the rest is lost\n");
  channel.begin_kernel();
  write(RecordKind::StandardOutput, payload("again"));
  EXPECT_EQ(end_kernel(), "again");
  EXPECT_EQ(errors, "");
}

TEST_F(Channel, StopsAtARecordWithAnImpossibleSize) {
  for (std::uint32_t size : {0, 7, 121}) {
    channel.begin_kernel();
    write(RecordKind::StandardOutput, payload("lost"))->size = size;
    EXPECT_EQ(end_kernel(), "") << size;
  }
}

} // namespace
} // namespace offcheck::testing
