// What an image for the virtual GPU and the runtime know of each other. Such an image is an x86-64
// shared object, made from a GPU's bitcode by the retargeting tool.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace offcheck::abi {

/// In the ELF header's flags, which x86-64 leaves unused. The low byte is the size of a warp.
inline constexpr uint32_t kVirtualImageMark = 0x4f43'0000;
inline constexpr uint32_t kVirtualImageVersion = 2;
/// Such images test no marks: they take all of VirtualMemory to be usable.
inline constexpr uint32_t kVersionWithoutMarks = 1;
inline constexpr uint32_t kNvidiaWarp = 32, kAmdWarp = 64;

/// The image's own symbols have this before their names, to keep them apart from the C library's.
inline constexpr char kGpuSymbolPrefix[] = "gpu.";
/// Before a kernel's name, this names its VirtualKernel.
inline constexpr char kKernelSymbolPrefix[] = "kernel.";
inline constexpr char kVirtualImageSymbol[] = "__offcheck_virtual_image";
inline constexpr char kVirtualMemorySymbol[] = "__offcheck_virtual_memory";
inline constexpr char kVirtualLayoutSymbol[] = "__offcheck_virtual_layout";
inline constexpr char kVirtualShadowsSymbol[] = "__offcheck_virtual_shadows";
inline constexpr char kConstructorKernel[] = "__offcheck_constructors";
inline constexpr char kDestructorKernel[] = "__offcheck_destructors";

struct Range {
  uint64_t begin;
  uint64_t size;

  bool holds(uint64_t address, uint64_t length = 1) const {
    return address - begin < size && length <= size - (address - begin);
  }
};
static_assert(sizeof(Range) == 16);

/// A place in the device code.
struct VirtualSite {
  const char* function;
  const char* file; ///< Empty without debug information.
  uint64_t line;
};
static_assert(sizeof(VirtualSite) == 24 && offsetof(VirtualSite, line) == 16);

struct VirtualImage {
  uint64_t version;
  const VirtualSite* sites;
};
static_assert(sizeof(VirtualImage) == 16);

/// Unused bytes on either side of each variable that VirtualLayout lists.
inline constexpr uint64_t kVariableRedZone = 64;

struct VirtualLayout {
  const Range* variables;
  uint64_t variable_count;
  uint64_t reports_heap_blocks; ///< If not, all of the device heap may be used.
};
static_assert(sizeof(VirtualLayout) == 24);

/// The runtime fills it in.
struct VirtualMemory {
  Range device;
  Range image;
  Range code;
};
static_assert(sizeof(VirtualMemory) == 48);

/// Each byte of the range has a mark, at its address plus `to_marks`. An access whose bytes all
/// have its bit needs no call of the runtime.
struct ShadowedRange {
  Range range;
  uint64_t to_marks;
};
inline constexpr uint8_t kMayRead = 1, kMayWrite = 2;

enum Region : uint32_t { kDeviceRegion, kHostRegion, kImageRegion, kRegions };

/// The runtime fills it in.
struct VirtualShadows {
  ShadowedRange regions[kRegions];
};
static_assert(sizeof(VirtualShadows) == 72);

struct VirtualBlock {
  uint32_t id[3];
  uint32_t threads[3];
  uint32_t blocks[3];
  uint32_t dynamic_shared_size;
  Range shared;
  /// AMD code reads the sizes from these two, at the offsets that the hardware's runtime uses.
  struct {
    uint16_t header[2];
    uint16_t threads[4];
    uint32_t total_threads[3];
    uint8_t rest[40];
  } dispatch_packet;
  struct {
    uint32_t blocks[3];
    uint16_t threads[3];
    uint8_t rest[238];
  } implicit_arguments;
};
static_assert(sizeof(VirtualBlock) == 376 && offsetof(VirtualBlock, shared) == 40);
static_assert(offsetof(VirtualBlock, dispatch_packet.total_threads) == 56 + 12);
static_assert(offsetof(VirtualBlock, implicit_arguments.threads) == 120 + 12);

inline constexpr uint32_t kMostPathDepth = 24;

struct VirtualThread {
  const VirtualBlock* block;
  Range stack;
  uint32_t id[3];
  uint32_t lane;
  /// How many more atomic or volatile reads it may make before it lets other threads run.
  uint32_t patience;
  /// Where it is: the site of each call that led here, outermost first. Within a function, sites
  /// are numbered in the order in which lanes in lockstep would come to them.
  uint32_t depth;
  uint32_t path[kMostPathDepth];
};
static_assert(sizeof(VirtualThread) == 144 && offsetof(VirtualThread, id) == 24);
static_assert(offsetof(VirtualThread, depth) == 44 && offsetof(VirtualThread, path) == 48);

struct VirtualParameter {
  uint32_t offset;
  uint32_t size;
};
static_assert(sizeof(VirtualParameter) == 8);

struct VirtualKernel {
  /// `arguments` is laid out as a struct of the parameters.
  void (*run)(VirtualThread* thread, const void* arguments);
  const VirtualParameter* parameters;
  uint64_t parameter_count;
  uint64_t shared_size; ///< Dynamic shared memory starts here.
  uint64_t stack_size;  ///< For all functions that it can reach, once each.
  uint64_t max_threads; ///< Its launch bound.
};
static_assert(sizeof(VirtualKernel) == 48 && offsetof(VirtualKernel, shared_size) == 24);

/// The lowest bytes of a stack, which device code leaves for the runtime and the math library.
inline constexpr uint64_t kStackReserve = 16 << 10;

enum class WarpOperation : uint32_t {
  Shuffle,   ///< Gives the value of lane `source`.
  FirstLane, ///< Gives the value of the lowest lane that takes part.
  Ballot,    ///< Gives the lanes whose value is not zero.
  Match,     ///< Gives the lanes whose value equals the caller's.
};

/// For an operation on whichever lanes are at the same place together.
inline constexpr uint64_t kConvergedLanes = 0;

inline constexpr uint64_t kWidestLoad = 8;

enum class Access : uint32_t {
  Read, ///< The bytes go where they are not followed.
  Write,
  Call,
  Load,      ///< Of up to kWidestLoad bytes. The image follows the unwritten bits to their uses.
  EarlyLoad, ///< The same, but the optimiser may have put it before the test that guards it.
  Use,       ///< A read whose value is certain to matter.
  Update,    ///< A Use and a Write.
};

constexpr bool writes(Access access) {
  return access == Access::Write || access == Access::Update;
}

/// Loads whose values can meet in a function belong to one flow. Its number is below this.
inline constexpr uint32_t kFlows = 64;

enum class HeapEvent : uint32_t { Allocated, Freeing };
enum class Stop : uint32_t { Exit, Trap, StackOverflow };

/// Why a thread lets others run.
enum class Pause : uint32_t {
  Polling,
  /// It is in a loop that does nothing but read shared memory, and has been since it last paused.
  StillWaitingOnBlock,
};

// All that an image imports from the runtime.
extern "C" {
/// Returns how many threads gave a true predicate. With `aligned`, they must be at the same place.
uint32_t __offcheck_gpu_barrier(VirtualThread*, uint32_t id, bool aligned, bool predicate);
uint64_t __offcheck_gpu_warp(VirtualThread*, WarpOperation, uint64_t lanes, uint64_t value,
                             uint32_t source);
void __offcheck_gpu_pause(VirtualThread*, Pause);
/// Does not return if the thread may not make the access. For the two kinds of load, it gives the
/// bits that hold no value. Images without marks pass no `flow`, and make no such loads.
uint64_t __offcheck_gpu_check(VirtualThread*, Access, uint64_t address, uint64_t size,
                              uint32_t site, uint32_t flow);
void __offcheck_gpu_copy(VirtualThread*, uint64_t to, uint64_t from, uint64_t size, uint32_t site);
/// Some `bits` that hold no value are used, or else stored at `to`, or with no size passed on.
void __offcheck_gpu_unwritten(VirtualThread*, uint64_t to, uint64_t size, uint64_t bits,
                              bool is_used, uint32_t site, uint32_t flow);
/// The access leaves the variable that its address was worked out from.
[[noreturn]] void __offcheck_gpu_overrun(VirtualThread*, Access, uint64_t address, uint64_t size,
                                         uint32_t site, Range variable, const char* name);
void __offcheck_gpu_heap(VirtualThread*, HeapEvent, uint64_t address, uint32_t site);
[[noreturn]] void __offcheck_gpu_stop(VirtualThread*, Stop);
uint64_t __offcheck_gpu_nanoseconds();
}

} // namespace offcheck::abi
