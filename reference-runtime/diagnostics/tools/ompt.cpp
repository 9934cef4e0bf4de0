#include "diagnostics/tools/ompt.h"

#include "diagnostics/error.h"
#include "diagnostics/tools/caller.h"
#include "diagnostics/tools/ompt_interface.h"
#include "diagnostics/tools/thread_stack.h"
#include "diagnostics/tools/wording.h"
#include "entry/runtime.h"

#include <map>

namespace offcheck {

namespace abi {
// Only called once libomp has answered, so a build for another host library can do without it.
extern "C" [[gnu::weak]] int32_t __kmpc_global_thread_num(const Ident*); // NOLINT(*-redundant-*)
} // namespace abi

namespace {

using ompt::Endpoint;

using GetCallback = int(int number, ompt::Function** callback);
using GetTaskData = ompt::Data*();

// What libomp provides. `is_active` publishes the two, and is cleared when the tool has finished.
constinit GetCallback* get_callback = nullptr;
constinit GetTaskData* get_task_data = nullptr;
constinit std::atomic<bool> is_active{false};

/// Asked for each time, as a tool may change its callbacks whenever it likes.
template <typename Callback>
typename Callback::Type* registered() {
  ompt::Function* callback = nullptr;
  return is_active && get_callback(Callback::kNumber, &callback) != 0
             ? reinterpret_cast<typename Callback::Type*>(callback)
             : nullptr;
}

ompt::Id new_id() {
  static constinit std::atomic<ompt::Id> last{0};
  return ++last;
}

ompt::Data* current_task() {
  if (!get_task_data())
    abi::__kmpc_global_thread_num(&abi::kNoLocation); // Makes a thread of the program's own known.
  return get_task_data();
}

struct Region {
  const ConstructEvent* construct;
  const void* caller;
  ompt::Data* task;
  ompt::Data data{};
  /// Without `nowait` the compiler makes no task, so libomp has no data for one.
  ompt::Data undeferred_task{};

  ompt::Data* target_task() { return construct->nowait ? task : &undeferred_task; }
};

/// A data operation or a launch.
struct Step {
  Region* region; ///< Null in a routine.
  const void* caller;
  ompt::Id id = 0;
  ompt::Data no_region{};

  ompt::Data* target_data() { return region ? &region->data : &no_region; }
};

/// Null for what the tool is not told: fills, the host's own memory, and an image's variables.
std::optional<ompt::Operation> operation_of(const MemoryEvent& event) {
  using ompt::Operation;
  if ((!event.to.device && !event.from.device) || event.action == MemoryAction::Fill)
    return std::nullopt;
  if (event.action == MemoryAction::Allocate)
    return Operation::Allocate;
  if (event.action == MemoryAction::Release)
    return Operation::Delete;
  if (event.action == MemoryAction::Copy || event.action == MemoryAction::Attach)
    return event.from.device ? Operation::FromDevice : Operation::ToDevice;
  if (event.block->kind != BlockKind::Associated)
    return std::nullopt;
  return event.action == MemoryAction::Associate ? Operation::Associate : Operation::Disassociate;
}

void send(Region& region, Endpoint endpoint) {
  const ConstructEvent& construct = *region.construct;
  constexpr std::array kKinds = {ompt::Target::Region, ompt::Target::EnterData,
                                 ompt::Target::ExitData, ompt::Target::Update};
  const auto kind =
      ompt::Target{static_cast<int>(kKinds.at(static_cast<std::size_t>(construct.kind))) +
                   (construct.nowait ? ompt::kNowait : 0)};
  const int device = construct.device.number();
  if (auto* callback = registered<ompt::TargetEmi>())
    return callback(kind, endpoint, device, region.task, region.target_task(), &region.data,
                    region.caller);
  if (endpoint == Endpoint::Begin)
    region.data.value = new_id();
  if (auto* callback = registered<ompt::OlderTarget>())
    callback(kind, endpoint, device, region.task, region.data.value, region.caller);
}

void send(Step& step, Endpoint endpoint, ompt::Operation operation, const MemoryEvent& event) {
  const int host = Runtime::get().device_count();
  const auto side = [&](const Memory& memory) {
    return std::pair(pointer_to(memory.address), memory.device ? memory.device->number() : host);
  };
  const bool deletes = operation == ompt::Operation::Delete;
  const auto [source, source_device] = side(deletes ? event.to : event.from);
  const auto [result, result_device] =
      deletes ? std::pair<void*, int>(nullptr, -1) : side(event.to);
  if (auto* callback = registered<ompt::DataOperationEmi>())
    return callback(endpoint, step.region ? step.region->target_task() : nullptr,
                    step.target_data(), &step.id, operation, source, source_device, result,
                    result_device, event.size, step.caller);
  // At the end, when an allocation has its address.
  if (auto* callback = registered<ompt::OlderDataOperation>();
      callback && endpoint == Endpoint::End)
    callback(step.target_data()->value, new_id(), operation, source, source_device, result,
             result_device, event.size, step.caller);
}

void send(Step& step, Endpoint endpoint, const LaunchEvent& event) {
  const auto teams = static_cast<unsigned>(total(event.requested.teams));
  if (auto* callback = registered<ompt::SubmitEmi>())
    return callback(endpoint, step.target_data(), &step.id, teams);
  if (auto* callback = registered<ompt::OlderSubmit>(); callback && endpoint == Endpoint::Begin)
    callback(step.target_data()->value, new_id(), teams);
}

class Dispatcher final : public Observer {
public:
  void image_loaded(const ImageEvent& event) override {
    const ompt::Id module = new_id();
    {
      std::lock_guard lock(mutex_);
      modules_[&event.image] = module;
    }
    if (auto* callback = registered<ompt::DeviceLoad>())
      callback(event.device.number(), nullptr, -1, pointer_to(ompt::kNoAddress), event.bytes.size(),
               pointer_to(address_of(event.bytes.data())), pointer_to(ompt::kNoAddress), module);
  }

  void image_finished(const ImageEvent& event) override {
    std::unique_lock lock(mutex_);
    const auto module = modules_.extract(&event.image);
    lock.unlock();
    if (auto* callback = registered<ompt::DeviceUnload>(); callback && module)
      callback(event.device.number(), module.mapped());
  }

  void device_stopped(Device& device) override {
    if (auto* callback = registered<ompt::DeviceFinalize>())
      callback(device.number());
  }

  void begin(const ConstructEvent&) override {
    send(Regions::push({current_construct(), find_caller(), is_active ? current_task() : nullptr}),
         Endpoint::Begin);
  }
  void end(const ConstructEvent&) override {
    send(*Regions::top(), Endpoint::End);
    Regions::pop();
  }

  void begin(const MemoryEvent& event) override {
    if (const std::optional<ompt::Operation> operation = operation_of(event))
      send(begin_step(), Endpoint::Begin, *operation, event);
  }
  void end(const MemoryEvent& event) override {
    if (const std::optional<ompt::Operation> operation = operation_of(event)) {
      send(*Steps::top(), Endpoint::End, *operation, event);
      Steps::pop();
    }
  }

  void begin(const LaunchEvent& event) override { send(begin_step(), Endpoint::Begin, event); }
  void end(const LaunchEvent& event) override {
    send(*Steps::top(), Endpoint::End, event);
    Steps::pop();
  }

private:
  using Regions = ThreadStack<Region>;
  using Steps = ThreadStack<Step>;

  static Step& begin_step() {
    Region* region = Regions::top();
    return Steps::push({region, region ? region->caller : find_caller()});
  }

  std::mutex mutex_;
  std::map<const Image*, ompt::Id> modules_;
};

int connect(ompt::Lookup* lookup, int, ompt::Data*) {
  get_callback = reinterpret_cast<GetCallback*>(lookup("ompt_get_callback"));
  get_task_data = reinterpret_cast<GetTaskData*>(lookup("ompt_get_task_data"));
  if (!get_callback || !get_task_data) {
    report("warning", "", "this version of libomp cannot give its tool the target callbacks");
    return 0;
  }
  start_finding_callers();
  add_observer(*new Dispatcher);
  watch_constructs();
  is_active = true;
  return 1;
}

/// Connecting starts libomp, which asks the runtime for its devices. So it cannot be done while the
/// runtime is being made. When a device starts both are running, and it costs one call.
class Connector final : public Observer {
public:
  void device_started(Device& device) override {
    std::call_once(connected_, [&] { ompt::ompt_libomp_connect(&connection_); });
    // No device has the tracing interface, so there is nothing to look up.
    if (auto* callback = registered<ompt::DeviceInitialize>())
      callback(device.number(), device.description().kind.c_str(), &device, nullptr, nullptr);
  }

private:
  std::once_flag connected_;
  ompt::Connection connection_{connect, [](ompt::Data*) { is_active = false; }, {}};
};

} // namespace

void start_ompt() {
  if (&ompt::ompt_libomp_connect)
    add_observer(*new Connector);
}

} // namespace offcheck
