#include "devices/hsa/copy_batch.h"

#include "diagnostics/error.h"

#include <algorithm>
#include <cstring>

namespace offcheck::hsa {
namespace {

constexpr std::size_t kMostPieces = 16;
constexpr std::size_t kStagedPiece = std::size_t{1} << 20, kMostStagedBytes = 4 * kStagedPiece;

void submit(Place to, Place from, std::size_t size, Completion& completion) {
  api().hsa_amd_memory_async_copy.check(pointer_to(to.address), to.agent, pointer_to(from.address),
                                        from.agent, size, 0, nullptr, completion.signal());
  completion.mark_submitted();
}

void await(Completion& completion, std::size_t size) {
  if (const hsa_signal_value_t value = completion.wait(std::nullopt, [] {}); value < 0)
    fail("hsa_amd_memory_async_copy failed to copy %zu bytes: it set its signal to %ld", size,
         static_cast<long>(value));
}

bool must_follow(const Copy& later, const Copy& earlier) {
  const auto either_goes = [&](Direction direction) {
    return later.direction == direction || earlier.direction == direction;
  };
  return (either_goes(Direction::ToDevice) &&
          overlap(later.device, later.size, earlier.device, earlier.size)) ||
         (either_goes(Direction::ToHost) &&
          overlap(later.host, later.size, earlier.host, earlier.size));
}

} // namespace

CopyBatch::~CopyBatch() {
  for (Piece& piece : started_) {
    try {
      if (piece.completion.is_pending())
        await(piece.completion, piece.copy.size);
    } catch (const Error&) {
      if (piece.completion.is_pending() && piece.staging)
        piece.staging->abandon();
    }
  }
}

void CopyBatch::add(const Copy& copy) {
  // The runtime would not count the signal of an empty copy down.
  if (copy.size == 0 || copy.device == copy.host)
    return;
  check_usable();
  if (platform_.host.holds(copy.device, copy.size)) {
    finish();
    const bool is_in = copy.direction == Direction::ToDevice;
    std::memmove(pointer_to(is_in ? copy.device : copy.host),
                 pointer_to(is_in ? copy.host : copy.device), copy.size);
  } else if (platform_.host.holds(copy.host, copy.size)) {
    start(copy, copy.host);
  } else if (const std::optional<Address> pinned = platform_.pinned.find(copy.host, copy.size)) {
    start(copy, pinned);
  } else {
    for (std::size_t done = 0; done < copy.size; done += kStagedPiece)
      start({copy.device + done, copy.host + done, std::min(kStagedPiece, copy.size - done),
             copy.direction},
            std::nullopt);
  }
}

void CopyBatch::start(const Copy& copy, std::optional<Address> reachable_host) {
  const std::size_t staged = reachable_host ? 0 : copy.size;
  while (started_.size() >= kMostPieces || staged_bytes_ + staged > kMostStagedBytes ||
         std::ranges::any_of(started_,
                             [&](const Piece& piece) { return must_follow(copy, piece.copy); }))
    finish_oldest();

  Piece& piece = started_.emplace_back(copy, platform_.signals);
  const bool is_in = copy.direction == Direction::ToDevice;
  if (!reachable_host) {
    std::byte* bytes = piece.staging.emplace(platform_.staging, staged, "a copy").bytes();
    staged_bytes_ += staged;
    if (is_in)
      std::memcpy(bytes, pointer_to(copy.host), copy.size);
    reachable_host = address_of(bytes);
  }
  // Each agent that is named must reach both sides, which the CPU's need not.
  const Place device{copy.device, gpu_}, host{*reachable_host, gpu_};
  submit(is_in ? device : host, is_in ? host : device, copy.size, piece.completion);
}

void CopyBatch::finish_oldest() {
  Piece& piece = started_.front();
  await(piece.completion, piece.copy.size);
  if (piece.staging) {
    if (piece.copy.direction == Direction::ToHost)
      std::memcpy(pointer_to(piece.copy.host), piece.staging->bytes(), piece.copy.size);
    staged_bytes_ -= piece.copy.size;
  }
  started_.pop_front();
}

void CopyBatch::finish() {
  while (!started_.empty())
    finish_oldest();
}

void copy_directly(Platform& platform, Place to, Place from, std::size_t size) {
  if (size == 0)
    return;
  check_usable();
  Completion completion(platform.signals);
  submit(to, from, size, completion);
  await(completion, size);
}

} // namespace offcheck::hsa
