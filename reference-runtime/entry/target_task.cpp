#include "entry/target_task.h"

#include "abi/libomp.h"
#include "diagnostics/tools/caller.h"
#include "entry/guard.h"

#include <memory>
#include <vector>

namespace offcheck {
namespace {

struct WorkTask {
  abi::Task task;
  std::function<void()>* work;
};

std::int32_t run_task(std::int32_t, abi::Task* task) {
  const std::unique_ptr<std::function<void()>> work(reinterpret_cast<WorkTask*>(task)->work);
  guard(nullptr, [&] { (*work)(); });
  return 0;
}

} // namespace

void start_target_task(std::function<void()> work, std::span<void* const> depend_objects) {
  std::vector<abi::Dependence> dependences;
  for (void* object : depend_objects) {
    if (!object)
      fail("a depend object has not been initialised by a depobj construct");
    // An object points to its dependences, and the row before them holds their number.
    const auto* first = static_cast<const abi::Dependence*>(object);
    dependences.insert(dependences.end(), first, first + first[-1].address);
  }

  constexpr std::int32_t kTied = 1;
  const std::int32_t thread = abi::__kmpc_global_thread_num(&abi::kNoLocation);
  abi::Task* task = abi::__kmpc_omp_target_task_alloc(
      &abi::kNoLocation, thread, kTied, sizeof(WorkTask), 0, run_task, abi::kDefaultDevice);
  reinterpret_cast<WorkTask*>(task)->work =
      new std::function<void()>(on_behalf_of_caller(std::move(work)));
  abi::__kmpc_omp_task_with_deps(&abi::kNoLocation, thread, task,
                                 static_cast<std::int32_t>(dependences.size()), dependences.data(),
                                 0, nullptr);
}

} // namespace offcheck
