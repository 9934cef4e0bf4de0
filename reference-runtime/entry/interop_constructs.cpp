// The interop construct. Its task is run at once, which `nowait` allows.
#include "entry/interop_object.h"
#include "entry/routine.h"

#include <list>

namespace offcheck {

namespace {

struct Dependences {
  std::int32_t count;
  std::int32_t no_alias_count;
  abi::Dependence* list;
  abi::Dependence* no_alias;
};
static_assert(sizeof(Dependences) == 24);

struct InteropCall {
  std::uint32_t version;
  std::uint32_t flags;
  std::int32_t thread;
};
static_assert(sizeof(InteropCall) == 12);

/// The object is for a dispatch construct: it stays with the runtime, for the same thread to reuse.
constexpr std::uint32_t kImplicitInterop = 1;
thread_local std::list<InteropObject> implicit_objects;

void wait_for(const abi::Ident* location, std::int32_t thread, const Dependences* dependences) {
  if (dependences && (dependences->count > 0 || dependences->no_alias_count > 0))
    abi::__kmpc_omp_wait_deps(location, thread, dependences->count, dependences->list,
                              dependences->no_alias_count, dependences->no_alias);
}

InteropObject* create(const abi::Ident* location, std::int64_t device, bool targetsync,
                      bool implicit) {
  return guard(location, [&]() -> InteropObject* {
    DeviceContext* context = Runtime::get().find_for_construct(device, location);
    if (!context)
      return nullptr;
    Device& owner = context->device();
    for (InteropObject& object : implicit_objects)
      if (implicit && object.device_number == owner.number() && object.has_targetsync == targetsync)
        return &object;
    InteropObject object{owner.number(), targetsync, owner.foreign_runtime(),
                         targetsync ? owner.make_foreign_queue() : nullptr};
    return implicit ? &implicit_objects.emplace_back(std::move(object))
                    : new InteropObject(std::move(object));
  });
}

int use(InteropObject* object) {
  if (!object)
    return kFailure;
  guard(nullptr, [&] { object->complete(); });
  return kSuccess;
}

int destroy(InteropObject* object) {
  const int status = use(object);
  if (implicit_objects.remove_if([&](InteropObject& other) { return &other == object; }) == 0)
    delete object;
  return status;
}

} // namespace

// The three calls that clang emits.

OFFCHECK_EXPORT void __tgt_interop_init(const abi::Ident* location, std::int32_t thread,
                                        InteropObject** variable, std::int32_t type,
                                        std::int32_t device, std::int32_t count,
                                        abi::Dependence* list, std::int32_t) {
  constexpr std::int32_t kTargetsync = 2;
  const Dependences dependences{count, 0, list, nullptr};
  wait_for(location, thread, &dependences);
  *variable = create(location, device, type == kTargetsync, false);
}

OFFCHECK_EXPORT void __tgt_interop_use(const abi::Ident* location, std::int32_t thread,
                                       InteropObject** variable, std::int32_t, std::int32_t count,
                                       abi::Dependence* list, std::int32_t) {
  const Dependences dependences{count, 0, list, nullptr};
  wait_for(location, thread, &dependences);
  use(*variable);
}

OFFCHECK_EXPORT void __tgt_interop_destroy(const abi::Ident* location, std::int32_t thread,
                                           InteropObject** variable, std::int32_t,
                                           std::int32_t count, abi::Dependence* list,
                                           std::int32_t) {
  const Dependences dependences{count, 0, list, nullptr};
  wait_for(location, thread, &dependences);
  destroy(std::exchange(*variable, nullptr));
}

// Their successors, for OpenMP 6.0. A preferred foreign runtime is a hint.

OFFCHECK_EXPORT InteropObject* __tgt_interop_get(const abi::Ident* location, std::int32_t type,
                                                 std::int64_t device, std::int32_t, const void*,
                                                 const InteropCall* call,
                                                 const Dependences* dependences) {
  constexpr std::int32_t kTargetsync = 1;
  wait_for(location, call->thread, dependences);
  return create(location, device, type == kTargetsync, call->flags & kImplicitInterop);
}

OFFCHECK_EXPORT int __tgt_interop_use60(const abi::Ident* location, InteropObject* object,
                                        const InteropCall* call, const Dependences* dependences) {
  wait_for(location, call->thread, dependences);
  return use(object);
}

OFFCHECK_EXPORT int __tgt_interop_release(const abi::Ident* location, InteropObject* object,
                                          const InteropCall* call, const Dependences* dependences) {
  wait_for(location, call->thread, dependences);
  return destroy(object);
}

// The host's library calls this where a thread waits for its tasks.
OFFCHECK_EXPORT void __tgt_target_sync(const abi::Ident*, std::int32_t, void*, void*) {
  for (InteropObject& object : implicit_objects)
    use(&object);
}

} // namespace offcheck
