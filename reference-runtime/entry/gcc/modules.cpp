#include "entry/gcc/modules.h"

#include "diagnostics/error.h"
#include "entry/gcc/gomp.h"
#include "entry/host_library.h"
#include "entry/runtime.h"

#include <algorithm>
#include <dlfcn.h>
#include <map>

namespace offcheck {
namespace gcc {
namespace {

using Modules = std::vector<std::shared_ptr<const Module>>;

/// How many objects the loader has ever added and removed.
struct Turnover {
  std::uint64_t added = 0, removed = 0;
  std::uint64_t total() const { return added + removed; }
};

Turnover turnover() {
  Turnover now;
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t, void* result) {
        *static_cast<Turnover*>(result) = {object->dlpi_adds, object->dlpi_subs};
        return 1;
      },
      &now);
  return now;
}

/// The loader lists an object that another thread is opening before it has relocated it.
bool is_relocated(const dl_phdr_info& object) {
  dl_find_object found;
  for (const Elf64_Phdr& segment : std::span(object.dlpi_phdr, object.dlpi_phnum))
    if (segment.p_type == PT_LOAD)
      return _dl_find_object(pointer_to(object.dlpi_addr + segment.p_vaddr), &found) == 0;
  return true;
}

class Census {
public:
  static Census& get() {
    // Never destroyed, as static destructors may still offload.
    static auto* const census = new Census;
    return *census;
  }

  void update(Runtime& runtime) {
    while (settled_.load(std::memory_order_acquire) != turnover().total()) {
      // Unloading a copy needs the loader's lock, which a constructor that offloads holds.
      const Modules gone = add_new_modules(runtime);
      for (const auto& module : gone)
        runtime.remove_library(module->begin);
      if (gone.empty())
        return;
    }
  }

  std::shared_ptr<const Module> find(Address host) {
    std::lock_guard lock(mutex_);
    for (const auto& module : modules_)
      if (module->contains(host))
        return module;
    return nullptr;
  }

  std::string obstacle(Address load_address) {
    std::lock_guard lock(mutex_);
    return others_[load_address];
  }

private:
  template <typename Visitor>
  static void for_each_object(Visitor visit) {
    dl_iterate_phdr(
        [](dl_phdr_info* object, std::size_t, void* visitor) {
          (*static_cast<Visitor*>(visitor))(*object);
          return 0;
        },
        &visit);
  }

  /// If modules have gone, only returns those: a new one may lie where they did.
  Modules add_new_modules(Runtime& runtime) {
    std::lock_guard lock(mutex_);
    const Turnover now = turnover();
    if (std::exchange(removed_, now.removed) != now.removed) {
      others_.clear();
      Modules gone = std::exchange(modules_, {});
      for_each_object([&](const dl_phdr_info& object) {
        auto same = std::ranges::find_if(gone, [&](auto& module) { return module->is(object); });
        if (same != gone.end() && is_relocated(object)) {
          modules_.push_back(*same);
          gone.erase(same);
        }
      });
      if (!gone.empty())
        return gone;
    }

    bool complete = true;
    const std::size_t known = modules_.size();
    for_each_object([&](const dl_phdr_info& object) {
      if (others_.contains(object.dlpi_addr) ||
          std::ranges::count(modules_, object.dlpi_addr, &Module::load_address) != 0)
        return;
      if (is_relocated(object))
        examine(object);
      else
        complete = false;
    });
    for (const auto& module : std::span(modules_).subspan(known))
      runtime.add_library(module->library());
    // Data constructs and routines need no device code, so GCC's programs always have devices.
    if (!std::exchange(devices_offered_, true))
      runtime.offer_all_devices();
    if (complete)
      settled_.store(now.total(), std::memory_order_release);
    return {};
  }

  void examine(const dl_phdr_info& object) {
    try {
      if (auto module = Module::read(object))
        modules_.push_back(std::move(module));
      else
        others_.try_emplace(object.dlpi_addr);
    } catch (const Error& error) {
      others_.try_emplace(object.dlpi_addr, error.what());
    }
  }

  std::atomic<std::uint64_t> settled_{0}; ///< The turnover that has been dealt with.

  std::mutex mutex_;
  Modules modules_;
  /// By load address: the other objects, and why each is not a module if it might have been one.
  std::map<Address, std::string> others_;
  std::uint64_t removed_ = 0;
  bool devices_offered_ = false;
};

} // namespace

std::shared_ptr<const Module> find_module(Address host) {
  return Census::get().find(host);
}

void fail_unknown_region(Address region) {
  dl_find_object found;
  if (_dl_find_object(pointer_to(region), &found) != 0)
    fail("the target region at %#zx lies in no executable or library", region);
  const link_map& object = *found.dlfo_link_map;
  const char* name = *object.l_name ? object.l_name : "the executable";
  if (const std::string why = Census::get().obstacle(object.l_addr); !why.empty())
    fail("no device can load %s: %s", name, why.c_str());
  fail("%s does not list this target region in its section %s; link it without --gc-sections", name,
       gomp::kRegionSection);
}

} // namespace gcc

bool look_for_libraries(Runtime& runtime) {
  gcc::Census::get().update(runtime);
  return true;
}

} // namespace offcheck
