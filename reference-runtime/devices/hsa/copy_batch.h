// Copies between the host and one GPU, several at a time.
#pragma once

#include "devices/hsa/platform.h"

#include <list>

namespace offcheck::hsa {

/// The runtime's copies are in no order among themselves, so one that touches the bytes of an
/// earlier one waits for it. Pageable memory goes through buffers, of which the CPU fills or
/// empties one while the GPU works on the next. Locking it instead fails for constants, and for
/// memory that another thread has locked.
class CopyBatch {
public:
  CopyBatch(Platform& platform, hsa_agent_t gpu) : platform_(platform), gpu_(gpu) {}
  /// After an error, waits for what has been started.
  ~CopyBatch();

  void add(const Copy& copy);
  void finish();

private:
  struct Piece {
    Piece(const Copy& part, SignalPool& signals) : copy(part), completion(signals) {}
    Copy copy;
    Completion completion;
    std::optional<Buffer> staging;
  };

  void start(const Copy& copy, std::optional<Address> reachable_host);
  void finish_oldest();

  Platform& platform_;
  hsa_agent_t gpu_;
  std::list<Piece> started_;
  std::size_t staged_bytes_ = 0;
};

struct Place {
  Address address;
  hsa_agent_t agent;
};

/// One copy between ranges that do not overlap, and that both agents can reach.
void copy_directly(Platform& platform, Place to, Place from, std::size_t size);

inline bool overlap(Address one, std::size_t one_size, Address other, std::size_t other_size) {
  return one < other + other_size && other < one + one_size;
}

} // namespace offcheck::hsa
