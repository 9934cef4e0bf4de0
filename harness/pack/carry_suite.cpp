#include "base/error.h"
#include "base/hash.h"
#include "pack/carry.h"
#include "pack/recording.h"
#include "suite/selection.h"

#include <fmt/format.h>
#include <set>

namespace offcheck {
namespace {

// A suite can be any folder, such as a user's home, so only what its tests use is taken.
class SuiteCarrier {
public:
  SuiteCarrier(const Staging& staging, const PackedSuite& suite)
      : staging_(staging), root_(suite.built_from), folder_(suite.folder) {}

  void carry_test(const std::string& id) {
    carry(root_ / id);
    Words beside = {"lit.cfg.py", "lit.cfg", "lit.local.cfg.py", "lit.local.cfg"};
    append(beside, helper_folder_names());
    fs::path folder = root_;
    for (const fs::path& part : fs::path(id)) {
      for (const std::string& name : beside)
        carry(folder / name);
      folder /= part;
    }
  }

  void carry_inputs(const std::string& id, const Recording& recording, Words& warnings) {
    for (const std::string& path : recording.named)
      if (std::error_code error; !carry(path) && fs::exists(path, error))
        warnings.push_back(fmt::format("{} names {}, which is outside its suite and is not packed",
                                       id, fs::path(path).lexically_normal().string()));
    for (const RecordedCommand& command : recording.commands)
      for (const StepRecord& step : command.steps)
        for (const auto& [path, hash] : step.inputs)
          if (carry(path) && !hash.empty() && hash_file(staging_.root() / name_of(path)) != hash)
            throw Error(fmt::format("{} changed while {} was being packed", path, id),
                        "Pack again.");
  }

private:
  fs::path name_of(const fs::path& path) const {
    return (folder_ / path.lexically_normal().lexically_relative(root_)).lexically_normal();
  }

  // False if it is outside the suite.
  bool carry(const fs::path& path) {
    const fs::path normal = path.lexically_normal();
    if (!is_inside(normal, root_))
      return false;
    if (std::error_code error; seen_.insert(normal).second && fs::exists(normal, error))
      staging_.copy(normal, name_of(normal));
    return true;
  }

  const Staging& staging_;
  fs::path root_;
  fs::path folder_;
  std::set<fs::path> seen_;
};

} // namespace

Words carry_suite(const Staging& staging, const PackedSuite& suite, const Words& builds) {
  SuiteCarrier carrier(staging, suite);
  Words warnings;
  for (const std::string& id : suite.tests) {
    carrier.carry_test(id);
    for (const std::string& folder : builds)
      carrier.carry_inputs(id, RecordingStore(staging.root() / folder, id).read(), warnings);
  }
  return warnings;
}

} // namespace offcheck
