#include "diagnostics/faults/running_kernel.h"

#include <csignal>
#include <pthread.h>
#include <sys/mman.h>

namespace offcheck {
namespace {

/// The program's own handlers may come to run on it too.
constexpr std::size_t kSignalStackSize = 256 << 10;

void give_back(void* data) {
  auto* slot = static_cast<LaunchSlot*>(data);
  if (stack_t now; sigaltstack(nullptr, &now) == 0 && now.ss_sp == slot->signal_stack) {
    now.ss_flags = SS_DISABLE;
    sigaltstack(&now, nullptr);
  }
  LaunchSlot::own = nullptr;
  slot->entry = nullptr;
  slot->is_taken = false;
}

LaunchSlot& find_free_slot() {
  for (LaunchSlot* slot = LaunchSlot::first; slot; slot = slot->next)
    if (!slot->is_taken.exchange(true))
      return *slot;
  auto* slot = new LaunchSlot;
  void* memory = mmap(nullptr, kSignalStackSize, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
  slot->signal_stack = memory == MAP_FAILED ? nullptr : memory;
  slot->next = LaunchSlot::first;
  while (!LaunchSlot::first.compare_exchange_weak(slot->next, slot)) {
  }
  return *slot;
}

} // namespace

LaunchSlot& LaunchSlot::take() {
  // Not a thread_local's destructor: the main thread still launches after those have run.
  static const std::optional<pthread_key_t> at_exit = [] {
    pthread_key_t key{};
    return pthread_key_create(&key, give_back) == 0 ? std::optional(key) : std::nullopt;
  }();
  own = &find_free_slot();
  if (at_exit)
    pthread_setspecific(*at_exit, own);
  if (stack_t now;
      own->signal_stack && sigaltstack(nullptr, &now) == 0 && (now.ss_flags & SS_DISABLE)) {
    const stack_t wanted{.ss_sp = own->signal_stack, .ss_flags = 0, .ss_size = kSignalStackSize};
    sigaltstack(&wanted, nullptr);
  }
  return *own;
}

} // namespace offcheck
