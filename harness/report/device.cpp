#include "report/device.h"

#include "steps/settings.h"

#include <nlohmann/json.hpp>

namespace offcheck {

Json describe_device(const Configuration& configuration) {
  Json out = configuration.device;
  out["virtual"] = configuration.device.is_virtual();
  if (!configuration.architecture.empty())
    out["architecture"] = configuration.architecture;
  if (!configuration.gpus.empty())
    out["gpus"] = configuration.gpus;
  return out;
}

void mark_as_stand_in(Configuration& configuration) {
  configuration.device.hardware = false;
  if (!configuration.device.is_virtual())
    configuration.device.tags.emplace_back("virtual");
}

} // namespace offcheck
