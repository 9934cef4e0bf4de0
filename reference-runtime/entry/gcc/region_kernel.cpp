#include "entry/gcc/region_kernel.h"

#include "entry/gcc/libgomp.h"

#include <algorithm>

namespace offcheck::gcc {
namespace {

/// What the launch of the thread's region asked for.
constinit thread_local std::uint32_t teams_asked = 0, threads_asked = 0;

class FunctionKernel final : public Kernel {
public:
  FunctionKernel(Address function, bool is_leaf)
      : function_(reinterpret_cast<gomp::Region*>(function)), is_leaf_(is_leaf) {}

  void run(const Launch& launch) const override {
    auto* words = reinterpret_cast<void**>(const_cast<Address*>(launch.words.data()));
    if (is_leaf_)
      return function_(words);
    teams_asked = launch.grid.teams[0];
    threads_asked = launch.grid.threads[0];
    void* arguments[] = {pointer_to(gomp::kArgumentThreadLimit | gomp::kArgumentValueFollows),
                         pointer_to(threads_asked), nullptr};
    // libgomp starts a region on the host as a new initial thread, with the control variables that
    // the environment gave. Told of no list items, it passes the words on as they are.
    gomp::originals().target(gomp::kHostFallback, function_, 0, words, nullptr, nullptr, 0, nullptr,
                             arguments);
  }

private:
  gomp::Region* function_;
  bool is_leaf_;
};

} // namespace

std::unique_ptr<Kernel> make_region_kernel(Address function, bool is_leaf) {
  return std::make_unique<FunctionKernel>(function, is_leaf);
}

bool start_next_team(unsigned fewest, unsigned most, unsigned thread_limit, bool first) {
  if (first) {
    unsigned teams = teams_asked;
    if (most != 0)
      teams = std::min(std::max(teams, fewest), most);
    else if (teams == 0)
      teams = gomp::omp_get_max_teams();
    fewest = most = teams;
    if (thread_limit == 0 && threads_asked == 0)
      thread_limit = gomp::omp_get_teams_thread_limit();
  }
  return gomp::GOMP_teams4(fewest, most, thread_limit, first);
}

} // namespace offcheck::gcc
