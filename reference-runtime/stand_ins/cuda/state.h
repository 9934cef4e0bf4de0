// The imitated driver's objects, and the way in that every call takes.
#pragma once

#include "devices/cuda/cubin.h"
#include "devices/driver.h"
#include "stand_ins/cuda/controls.h"

#include <absl/functional/function_ref.h>
#include <condition_variable>
#include <deque>
#include <map>
#include <set>

namespace offcheck::stand_in {

inline constexpr int kMostGpus = 8;
inline constexpr std::size_t kDefaultStack = 1024;

/// A GPU and its primary context, to which a CUcontext points.
struct Gpu {
  std::unique_ptr<Device> device; ///< A virtual one, which holds its memory and runs its kernels.
  int retains = 0;
  CUresult fault = CUDA_SUCCESS;
  std::size_t stack_size = kDefaultStack;
  std::size_t allocated = 0;
  std::set<const Gpu*> peers;
  bool reaches_all_memory = false;
};

struct Region {
  enum class Kind : std::uint8_t { Device, Global, Managed, PageLocked, Registered };

  Kind kind;
  Gpu* gpu;
  Address begin;
  std::size_t size;
  bool is_portable = true;
  unsigned long long id = 0;

  bool is_on_gpu() const { return kind == Kind::Device || kind == Kind::Global; }
};

/// It is carried out only when a call waits for it, by the thread that waits.
struct Work {
  std::function<CUresult()> run;
  /// What must not be freed before then.
  std::vector<std::shared_ptr<const void>> uses;
};

struct Stream {
  Gpu* gpu;
  std::deque<Work> work{};
  std::uint64_t added = 0, done = 0;
  bool is_running = false;
  int polls = 0;
};

struct Event {
  Gpu* gpu;
  std::shared_ptr<Stream> stream{};
  std::uint64_t mark = 0;
};

struct Module;

struct Function {
  Gpu* gpu;
  std::weak_ptr<Module> module;
  std::string name;
  const CubinKernel* layout;
  std::unique_ptr<Kernel> twin;
  int most_dynamic_memory;
};

struct Module {
  Gpu* gpu;
  std::vector<std::byte> bytes;
  Cubin cubin;
  std::unique_ptr<Image> twin{};
  std::map<std::string, Global, std::less<>> globals{};
  /// For the globals that the twin does not have.
  std::vector<Address> storage{};
  std::map<std::string, CUfunction> functions{};
};

/// No handle is given out twice, so a stale one is always noticed.
template <typename Handle, typename Object>
using Handles = std::map<Handle, std::shared_ptr<Object>>;

struct State {
  std::unique_ptr<Driver> virtual_driver;
  std::array<Gpu, kMostGpus> gpus;
  std::map<Address, std::shared_ptr<Region>> regions;
  Handles<CUstream, Stream> streams;
  Handles<CUevent, Event> events;
  Handles<CUmodule, Module> modules;
  Handles<CUfunction, Function> functions;
  std::uintptr_t last_id = 0;
  KernelBody kernel_body;

  std::mutex mutex;
  std::condition_variable progress;
};

/// Ends the call with `code`.
[[noreturn]] void refuse(CUresult code);

inline void require(bool rule, CUresult otherwise) {
  if (!rule)
    refuse(otherwise);
}

/// A call in progress. It holds the state's mutex, except while it waits for work.
struct Call {
  const char* name;
  State& state;
  std::unique_lock<std::mutex> lock;

  /// Of the calling thread's context, which must not have faulted.
  Gpu& gpu() const;
  Gpu& gpu(CUdevice device) const;
  Gpu& gpu(CUcontext context) const;

  template <typename Handle, typename Object>
  Handle add(Handles<Handle, Object>& handles, Object object) {
    const auto handle = reinterpret_cast<Handle>(++state.last_id << 4);
    handles.emplace(handle, std::make_shared<Object>(std::move(object)));
    return handle;
  }
  /// It must belong to the current context.
  template <typename Handle, typename Object>
  const std::shared_ptr<Object>& find(const Handles<Handle, Object>& handles, Handle handle) const {
    const Gpu& current = gpu();
    const auto found = handles.find(handle);
    require(found != handles.end() && found->second->gpu == &current, CUDA_ERROR_INVALID_HANDLE);
    return found->second;
  }
};

/// Runs `work` unless a test has asked for a failure, or the driver is not running.
CUresult enter(const char* name, absl::FunctionRef<void(Call&)> work);

std::vector<Gpu*>& context_stack();
/// The indices that CUDA_VISIBLE_DEVICES leaves, in its order.
std::vector<int> visible_gpus();
/// Of every imitated GPU.
int gpu_attribute(CUdevice_attribute attribute);
std::size_t gpu_memory();
int driver_version();

void add_region(Call& call, Region region);
/// The one that holds the address, if any.
std::shared_ptr<Region> find_region(const Call& call, Address address);
bool touches_region(const Call& call, Address begin, std::size_t size);
void remove_region(Call& call, Address begin);
void remove_module(Call& call, CUmodule handle);

const std::shared_ptr<Stream>& find_stream(const Call& call, CUstream handle);
void add_work(Stream& stream, Work work);
/// Carries out the first `count` pieces of work that were ever added, and reports any fault.
void finish_work(Call& call, const std::shared_ptr<Stream>& stream, std::uint64_t count);

} // namespace offcheck::stand_in
