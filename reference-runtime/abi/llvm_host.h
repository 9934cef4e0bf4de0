// The structures that clang and flang put into a host program for its offload runtime.
#pragma once

#include <stddef.h>
#include <stdint.h>

namespace offcheck::abi {

/// A construct's place in the source.
struct Ident {
  int32_t reserved;
  int32_t flags;
  int32_t unused[2];
  const char* source; ///< ";file;function;line;column;;"
};
static_assert(sizeof(Ident) == 24 && offsetof(Ident, source) == 16);

/// A kernel, a global or a requirement, as LLVM 19 writes it.
struct LegacyEntry {
  void* address;
  const char* name;
  uint64_t size;
  uint32_t flags;
  uint32_t data;
};
static_assert(sizeof(LegacyEntry) == 32);
static_assert(offsetof(LegacyEntry, name) == 8 && offsetof(LegacyEntry, size) == 16);
static_assert(offsetof(LegacyEntry, flags) == 24 && offsetof(LegacyEntry, data) == 28);

/// The same, as LLVM 22 writes it.
struct VersionedEntry {
  uint64_t zero;
  uint16_t version;
  uint16_t kind;
  uint32_t flags;
  void* address;
  const char* name;
  uint64_t size;
  uint64_t data;
  void* auxiliary;
};
static_assert(sizeof(VersionedEntry) == 56);
static_assert(offsetof(VersionedEntry, version) == 8 && offsetof(VersionedEntry, kind) == 10);
static_assert(offsetof(VersionedEntry, flags) == 12 && offsetof(VersionedEntry, address) == 16);
static_assert(offsetof(VersionedEntry, name) == 24 && offsetof(VersionedEntry, size) == 32);
static_assert(offsetof(VersionedEntry, data) == 40 && offsetof(VersionedEntry, auxiliary) == 48);

inline constexpr uint16_t kEntryVersion = 1;
inline constexpr uint16_t kEntryKindOpenMp = 1;

enum EntryFlag : uint32_t {
  kEntryConstructor = 0x02, ///< Only on an entry of size 0.
  kEntryDestructor = 0x04,  ///< Only on an entry of size 0.
  kEntryIndirect = 0x08,
  kEntryRequires = 0x10,
  kEntryIndirectVtable = 0x20,
};

enum Requirement : uint64_t {
  kRequiresReverseOffload = 0x02,
  kRequiresUnifiedSharedMemory = 0x08,
};

/// Ends the name of the pointer through which device code reaches a `declare target link` variable,
/// or any `declare target` variable under unified shared memory.
inline constexpr char kReferencePointerSuffix[] = "_decl_tgt_ref_ptr";

/// Ends the name of the global that describes a kernel built for a GPU's execution model.
inline constexpr char kKernelEnvironmentSuffix[] = "_kernel_environment";

struct DeviceImage {
  const void* begin;
  const void* end;
  const void* entries_begin;
  const void* entries_end;
};
static_assert(sizeof(DeviceImage) == 32 && offsetof(DeviceImage, end) == 8);

/// All that one executable or shared library registers.
struct BinaryDescriptor {
  int32_t image_count;
  const DeviceImage* images;
  const void* entries_begin;
  const void* entries_end;
};
static_assert(sizeof(BinaryDescriptor) == 32 && offsetof(BinaryDescriptor, images) == 8);
static_assert(offsetof(BinaryDescriptor, entries_begin) == 16);
static_assert(offsetof(BinaryDescriptor, entries_end) == 24);

enum MapType : uint64_t {
  kMapTo = 0x1,
  kMapFrom = 0x2,
  kMapAlways = 0x4,
  kMapDelete = 0x8,
  kMapPointerAndObject = 0x10,
  kMapTargetParameter = 0x20,
  kMapReturnParameter = 0x40,
  kMapPrivate = 0x80,
  kMapLiteral = 0x100,
  kMapImplicit = 0x200,
  kMapClose = 0x400,
  kMapPresent = 0x1000,
  kMapHold = 0x2000,
  kMapAttach = 0x4000,
  kMapNonContiguous = 1ULL << 44,
  kMapMemberOf = 0xffffULL << 48, ///< The index of the enclosing struct's item, plus one.
};

/// Calls __tgt_push_mapper_component for each part of a list item.
using Mapper = void(void* handle, void* base, void* begin, int64_t size, uint64_t type,
                    const char* name);

/// The list items of a construct, as parallel arrays.
struct MapArrays {
  void** bases;
  void** begins;
  const int64_t* sizes;
  const uint64_t* types;
  const char* const* names; ///< Null without debug information; each ";text;file;line;column;;".
  Mapper* const* mappers;   ///< Null if no item has one.
};

/// One dimension of a strided `target update`, outermost first. The last stands for the element.
struct StridedDimension {
  uint64_t lower_bound; ///< An index.
  uint64_t count;
  uint64_t stride; ///< In bytes, with the step multiplied in.
};
static_assert(sizeof(StridedDimension) == 24);

struct KernelArguments {
  uint32_t version;
  uint32_t count;
  MapArrays maps;
  uint64_t trip_count;
  // Version 1 ends here.
  uint64_t flags;
  uint32_t teams[3];
  uint32_t threads[3];
  uint32_t dynamic_memory;
};
static_assert(sizeof(KernelArguments) == 104 && offsetof(KernelArguments, maps) == 8);
static_assert(offsetof(KernelArguments, trip_count) == 56 &&
              offsetof(KernelArguments, flags) == 64);
static_assert(offsetof(KernelArguments, teams) == 72 && offsetof(KernelArguments, threads) == 84);
static_assert(offsetof(KernelArguments, dynamic_memory) == 96);

inline constexpr uint64_t kKernelNowait = 1; ///< Among its flags.

/// The newest version, and the first whose kernels take a leading launch-environment pointer.
inline constexpr uint32_t kKernelArgumentsVersion = 3;

/// The arguments of a CUDA kernel, laid out as a struct of its parameters.
struct PackedArguments {
  uint64_t size;
  const void* data;
  void* unused;
};
static_assert(sizeof(PackedArguments) == 24 && offsetof(PackedArguments, data) == 8);

struct Dim3 {
  uint32_t x, y, z;
};
static_assert(sizeof(Dim3) == 12);

/// A construct with no device clause passes this. In API routines the same value names the host.
inline constexpr int64_t kDefaultDevice = -1;
inline constexpr int kInitialDevice = -1;
inline constexpr int kInvalidDevice = -2;

} // namespace offcheck::abi
