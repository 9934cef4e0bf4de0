#include "devices/hsa/hsa_driver.h"

#include "devices/hsa/hsa_device.h"
#include "diagnostics/error.h"

#include <cstdlib>

namespace offcheck {
namespace {

/// All devices of a process have the same, which ends with the last of them.
std::shared_ptr<hsa::Platform> open_platform(const Settings& settings) {
  static auto* const current = new std::pair<std::mutex, std::weak_ptr<hsa::Platform>>;
  std::lock_guard lock(current->first);
  std::shared_ptr<hsa::Platform> platform = current->second.lock();
  if (!platform)
    current->second = platform = std::make_shared<hsa::Platform>(settings);
  return platform;
}

/// ROCm turns XNACK on or off as it starts, and only the environment has a say. The user's wins.
class XnackRequest {
public:
  explicit XnackRequest(bool is_wanted)
      : is_ours_(is_wanted && !std::getenv(kVariable) && setenv(kVariable, "1", 0) == 0) {}
  ~XnackRequest() {
    if (is_ours_)
      unsetenv(kVariable);
  }
  XnackRequest(const XnackRequest&) = delete;
  XnackRequest& operator=(const XnackRequest&) = delete;

private:
  static constexpr char kVariable[] = "HSA_XNACK";
  bool is_ours_;
};

class HsaDriver final : public Driver {
public:
  explicit HsaDriver(Settings settings) : settings_(std::move(settings)) {}

  bool accepts(const ElfFile& image) const override { return hsa::is_code_object(image); }

  void expect_unified_memory() override { wants_xnack_ = true; }

  std::vector<std::unique_ptr<Device>> find_devices(int first_number) override {
    std::shared_ptr<hsa::Platform> platform;
    try {
      const XnackRequest request(wants_xnack_);
      platform = open_platform(settings_);
    } catch (const Error& error) {
      problem_ = error.what();
      return {};
    }
    problem_.clear();
    std::vector<std::unique_ptr<Device>> devices;
    devices.reserve(platform->topology.gpus.size());
    for (const hsa::Gpu& gpu : platform->topology.gpus)
      devices.push_back(hsa::make_device(first_number++, settings_, platform, gpu));
    return devices;
  }

  // It stays open, but its static destructors run.
  bool ends_at_exit() const override { return true; }
  std::string why_no_devices() const override { return problem_; }

private:
  Settings settings_;
  bool wants_xnack_ = false;
  std::string problem_;
};

} // namespace

std::unique_ptr<Driver> make_hsa_driver(const Settings& settings) {
  return std::make_unique<HsaDriver>(settings);
}

} // namespace offcheck
