// Copies and fills on one stream, in order, with as few waits as that allows.
#pragma once

#include "devices/cuda/pinned_memory.h"
#include "devices/cuda/streams.h"

#include <absl/container/inlined_vector.h>

namespace offcheck::cuda {

class Transfers {
public:
  /// With `is_unified`, an address on the device may be one of the host's ordinary memory.
  Transfers(StreamPool& streams, const PinnedMemory& pinned, bool is_unified)
      : stream_(streams), pinned_(pinned), is_unified_(is_unified) {}

  void add(const Copy& copy);
  void fill(Address device, unsigned char value, std::size_t size);
  /// Until all that has been added is done.
  void finish();

private:
  /// Bytes that will arrive in the stream's buffer.
  struct Arrival {
    Address host;
    const std::byte* buffer;
    std::size_t size;
  };

  void add_in_pieces(const Copy& copy);
  void add_through_buffer(const Copy& copy);
  bool is_left_to_host(Status status, Address device);

  Stream stream_;
  const PinnedMemory& pinned_;
  bool is_unified_;
  bool writes_to_host_ = false;
  std::size_t buffer_used_ = 0;
  absl::InlinedVector<Arrival, 16> arrivals_;
};

} // namespace offcheck::cuda
