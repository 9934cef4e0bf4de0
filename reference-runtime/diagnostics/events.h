// The one stream of events that feeds traces, fault reports, checks, profiles and OMPT.
#pragma once

#include "abi/llvm_host.h"
#include "devices/device.h"

#include <absl/functional/function_ref.h>
#include <atomic>

namespace offcheck {

struct Block;
struct Construct;
struct Entry;
struct Library;
struct MapItem;
struct Plan;

/// `target data` is an EnterData and an ExitData: compilers make the same calls for it.
enum class ConstructKind : std::uint8_t { Target, EnterData, ExitData, Update };

/// Around all that a device does for one construct. The other events come within it, on its thread.
struct ConstructEvent {
  ConstructKind kind;
  Device& device;
  const abi::Ident* location; ///< May be null.
  bool nowait;
};

/// The mapping rules have decided, and nothing of the plan has been carried out. The device's data
/// environment is locked. A target region has one for its entry and one for its exit.
struct MappingEvent {
  ConstructKind step; ///< Never Target.
  Device& device;
  const Construct& construct;
  const Plan& plan;
};

/// Some bytes on a device, or on the host if `device` is null.
struct Memory {
  Device* device;
  Address address;
};

enum class MemoryAction : std::uint8_t {
  Allocate,  ///< Of `to`. Its address is known at the end, and is 0 if there was no room.
  Release,   ///< Of `to`. The size may be 0, for unknown.
  Copy,      ///< From `from` to `to`.
  Attach,    ///< Gives the pointer at `to`, whose original is at `from`, a device address.
  Fill,      ///< Of `to`.
  Associate, ///< Makes `from` present at `to`, in memory that the runtime did not allocate for it.
  Disassociate, ///< Ends that.
};

struct MemoryEvent {
  MemoryAction action;
  Memory to;
  /// For memory that is allocated for a list item, this is the original.
  Memory from;
  std::size_t size;
  /// For Allocate and Release: what the device knows it by, which may lie before `to`.
  Address handle = 0;
  MemoryKind kind = MemoryKind::Device;
  /// The compiler's string for the list item, if any. It goes when its library is unloaded.
  const char* name = nullptr;
  /// Null for a private item and for the memory routines.
  const Block* block = nullptr;
};

struct LaunchEvent {
  Device& device;
  const Entry& entry;
  const Kernel& kernel;
  const Launch& launch;
  const GridRequest& requested; ///< What the construct asked for.
  std::span<const MapItem> items;
};

struct ImageEvent {
  Device& device;
  Image& image;
  const Library& library;
  std::span<const std::byte> bytes; ///< The file, as it lies in the program.
};

/// Any thread may call any of these at any time. If work throws, its `end` is not called.
class Observer {
public:
  virtual ~Observer() = default;

  // These are rare, and always sent.
  /// Before the first image is loaded on it, and again after a hard pause.
  virtual void device_started(Device&) {}
  /// An image_loaded follows on the same thread, unless another thread loads that image first.
  virtual void image_loading(Device&) {}
  /// Before its globals become present and its constructors run.
  virtual void image_loaded(const ImageEvent&) {}
  /// After its destructors, at an unload or at the end of the process. It can still be read.
  virtual void image_finished(const ImageEvent&) {}
  /// At a hard pause and at the end of the process, after its images have finished.
  virtual void device_stopped(Device&) {}
  /// The last event, unless the program aborts or other threads are still offloading.
  virtual void program_ended() {}

  // These are sent only once watch_constructs() has been called.
  virtual void begin(const ConstructEvent&) {}
  virtual void end(const ConstructEvent&) {}
  /// In place of its end, when it has thrown. No lock is held, and the program is about to abort.
  virtual void failed(const ConstructEvent&) {}
  virtual void decided(const MappingEvent&) {}
  virtual void begin(const MemoryEvent&) {}
  virtual void end(const MemoryEvent&) {}
  virtual void begin(const LaunchEvent&) {}
  virtual void end(const LaunchEvent&) {}
};

/// It stays for the life of the process.
void add_observer(Observer& observer);
std::span<Observer* const> observers();

inline constinit std::atomic<bool> constructs_are_watched{false};

inline void watch_constructs() {
  constructs_are_watched.store(true, std::memory_order_relaxed);
}
inline bool is_watched() {
  return __builtin_expect(constructs_are_watched.load(std::memory_order_relaxed), 0);
}

/// The construct that the calling thread is in, if constructs are watched. Null in a routine.
const ConstructEvent* current_construct();

[[gnu::cold]] void run_observed(absl::FunctionRef<ConstructEvent()> describe,
                                absl::FunctionRef<void()> work);
[[gnu::cold]] void run_observed(absl::FunctionRef<MemoryEvent()> describe,
                                absl::FunctionRef<void()> work);
[[gnu::cold]] void run_observed(absl::FunctionRef<LaunchEvent()> describe,
                                absl::FunctionRef<void()> work);

/// Runs `work` between the beginning and the end of the event that `describe` returns. That is
/// asked for at both, so the end can carry a result.
template <typename Describe, typename Work>
[[gnu::always_inline]] inline void observed(Describe describe, Work work) {
  if (is_watched())
    run_observed(absl::FunctionRef<decltype(describe())()>(describe), work);
  else
    work();
}

} // namespace offcheck
