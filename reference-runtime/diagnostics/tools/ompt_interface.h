// The part of OpenMP's tool interface that is about devices, and libomp's way of sharing it.
// <omp-tools.h> lies among one compiler's own headers, so it is declared here.
#pragma once

#include <cstddef>
#include <cstdint>

namespace offcheck::ompt {

using Id = std::uint64_t;

union Data {
  std::uint64_t value;
  void* pointer;
};

inline constexpr std::uintptr_t kNoAddress = ~std::uintptr_t{0};

enum class Endpoint : int { Begin = 1, End = 2 };

enum class Target : int { Region = 1, EnterData = 2, ExitData = 3, Update = 4 };
/// Added to a Target.
inline constexpr int kNowait = 8;

enum class Operation : int {
  Allocate = 1,
  ToDevice = 2,
  FromDevice = 3,
  Delete = 4,
  Associate = 5,
  Disassociate = 6,
};

using Function = void();
using Lookup = Function*(const char* name);

/// The number under which a tool registers a callback, with its type.
template <int Number, typename... Parameters>
struct Callback {
  static constexpr int kNumber = Number;
  using Type = void(Parameters...);
};

using DeviceInitialize = Callback<12, int, const char*, void*, Lookup*, const char*>;
using DeviceFinalize = Callback<13, int>;
using DeviceLoad =
    Callback<14, int, const char*, std::int64_t, void*, std::size_t, void*, void*, std::uint64_t>;
using DeviceUnload = Callback<15, int, std::uint64_t>;

using TargetEmi = Callback<33, Target, Endpoint, int, Data*, Data*, Data*, const void*>;
using DataOperationEmi = Callback<34, Endpoint, Data*, Data*, Id*, Operation, void*, int, void*,
                                  int, std::size_t, const void*>;
using SubmitEmi = Callback<35, Endpoint, Data*, Id*, unsigned>;

using OlderTarget = Callback<8, Target, Endpoint, int, Data*, Id, const void*>;
using OlderDataOperation =
    Callback<9, Id, Id, Operation, void*, int, void*, int, std::size_t, const void*>;
using OlderSubmit = Callback<10, Id, Id, unsigned>;

struct Connection {
  int (*initialize)(Lookup*, int initial_device, Data*);
  /// Comes after the tool's own finalizer, and before its library is closed.
  void (*finalize)(Data*);
  Data data;
};

/// Calls `initialize` at once if a tool is active. Null in a program on another host library.
extern "C" [[gnu::weak, gnu::visibility("default")]] void ompt_libomp_connect(Connection*);

} // namespace offcheck::ompt
