#include "entry/gcc/tasks.h"

#include "abi/libomp.h"
#include "devices/device.h"
#include "devices/worker.h"
#include "entry/gcc/libgomp.h"
#include "entry/guard.h"
#include "entry/target_task.h"

#include <utility>

namespace offcheck {
namespace gcc {
namespace {

constexpr int kMostHelpers = 8;
constinit std::atomic<int> busy_helpers{0};

/// Whether the thread is inside a call that makes tasks, and so perhaps inside one of them.
constinit thread_local bool is_making_tasks = false;

WorkerPool& idle_helpers() {
  // Never destroyed, as static destructors may still offload.
  static auto* const pool = new WorkerPool;
  return *pool;
}

/// libgomp runs a task only when a thread of the team has nothing else to do. So work that waits
/// for nothing starts on a helper thread at once, and its task only waits for that.
class DeferredWork {
public:
  explicit DeferredWork(std::function<void()> work) : work_(std::move(work)) {}

  void try_to_start() {
    if (++busy_helpers > kMostHelpers) {
      --busy_helpers;
      return;
    }
    helper_ = idle_helpers().take();
    helper_->start(job_);
  }

  void finish() {
    if (!helper_)
      return work_();
    helper_->finish();
    idle_helpers().put_back(std::move(helper_));
    --busy_helpers;
  }

private:
  std::function<void()> work_;
  absl::FunctionRef<void()> job_{work_};
  std::unique_ptr<Worker> helper_;
};

void finish_task(void* words) {
  std::unique_ptr<DeferredWork>(*static_cast<DeferredWork**>(words))->finish();
}

} // namespace

void defer(std::function<void()> work, void** depend) {
  // Outside any parallel region a task lies on the stack, and libgomp would pass it to free().
  if (is_making_tasks && abi::omp_get_level() == 0) {
    if (depend)
      gomp::GOMP_taskwait_depend(depend);
    return work();
  }
  auto deferred = std::make_unique<DeferredWork>(std::move(work));
  // A task that is cancelled would never wait for its helper.
  if (!depend && !gomp::omp_get_cancellation())
    deferred->try_to_start();
  // Unlike an ordinary task, a deferred region for the host is deferred outside parallel regions.
  void* word = deferred.release();
  constexpr std::size_t kSize = 0;
  constexpr auto kKind = static_cast<std::uint16_t>(gomp::Kind::ByValue);
  gomp::originals().target(gomp::kHostFallback, finish_task, 1, &word, &kSize, &kKind,
                           gomp::kNowait, depend, nullptr);
}

void stop_idle_helpers() {
  idle_helpers().stop();
}

#define OFFCHECK_TASK_MAKER(name, original)                                                        \
  OFFCHECK_EXPORT void name(void* a, void* b, void* c, void* d, void* e, void* f, void* g,         \
                            void* h, void* i, void* j, void* k) {                                  \
    const bool outer = std::exchange(is_making_tasks, true);                                       \
    gomp::originals().original(a, b, c, d, e, f, g, h, i, j, k);                                   \
    is_making_tasks = outer;                                                                       \
  }
OFFCHECK_TASK_MAKER(GOMP_task, task)
OFFCHECK_TASK_MAKER(GOMP_taskloop, taskloop)
OFFCHECK_TASK_MAKER(GOMP_taskloop_ull, taskloop_ull)

} // namespace gcc

void start_target_task(std::function<void()> work, std::span<void* const> depend_objects) {
  // A zero, the number of dependences, how many are of three plain kinds, and then the objects.
  std::vector<void*> depend = {nullptr, pointer_to(depend_objects.size()), {}, {}, {}};
  for (std::size_t index = 0; index < depend_objects.size(); ++index)
    depend.push_back(
        pointer_to(address_of(depend_objects.data()) + index * gomp::kDependObjectSize));
  gcc::defer([work = std::move(work)] { guard(nullptr, std::cref(work)); },
             depend_objects.empty() ? nullptr : depend.data());
}

} // namespace offcheck
