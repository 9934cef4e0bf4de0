#include "stand_ins/hsa/agents.h"

#include "abi/virtual_gpu.h"
#include "devices/virtual/virtual_device.h"

#include <algorithm>
#include <cstdlib>

namespace offcheck::stand_in {
namespace {

constexpr std::uint32_t kFine = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED,
                        kCoarse = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED,
                        kKernarg = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT;

struct Machine {
  std::unique_ptr<Driver> driver;
  std::vector<std::unique_ptr<Agent>> agents;
  bool gpus_are_linked = false;
};

std::vector<std::string> list_from(const char* variable, const std::string& fallback) {
  const char* found = std::getenv(variable);
  const std::string text = found ? found : fallback;
  std::vector<std::string> items;
  for (std::size_t begin = 0; begin < text.size(); begin += items.back().size() + 1)
    items.push_back(text.substr(begin, text.find(',', begin) - begin));
  return items;
}

std::string uuid_of(long gpu) {
  return setting("OFFCHECK_STAND_IN_UUIDS", 1) ? format("GPU-%016lx", 0x57a2d1200 + gpu) : "GPU-XX";
}

/// The list ends at the first item that is no GPU's number or UUID.
std::vector<long> visible_gpus() {
  std::vector<long> all(std::clamp(setting("OFFCHECK_STAND_IN_GPUS", 2), 0L, 16L)), visible;
  for (long number = 0; long& gpu : all)
    gpu = number++;
  if (!std::getenv("ROCR_VISIBLE_DEVICES"))
    return all;
  for (const std::string& item : list_from("ROCR_VISIBLE_DEVICES", "")) {
    const auto found = std::ranges::find_if(
        all, [&](long gpu) { return item == std::to_string(gpu) || item == uuid_of(gpu); });
    if (found == all.end() || std::ranges::count(visible, *found) != 0)
      break;
    visible.push_back(*found);
  }
  return visible;
}

Agent& add_agent(std::uint32_t node) {
  Agent& agent = *the<Machine>().agents.emplace_back(std::make_unique<Agent>());
  agent.handle = {new_handle()};
  agent.node = node;
  return agent;
}

void add_pool(Agent& agent, hsa_amd_segment_t segment, std::uint32_t flags, std::size_t size) {
  agent.pools.push_back({{new_handle()}, &agent, segment, flags, size});
}

void add_gpu(long number, std::unique_ptr<Device> device) {
  Agent& gpu = add_agent(2 + static_cast<std::uint32_t>(number));
  gpu.device = std::move(device);
  gpu.uuid = uuid_of(number);
  gpu.has_xnack = setting("HSA_XNACK", 0) == 1;
  if (gpu.has_xnack)
    gpu.device->use_unified_memory();
  gpu.most_queues = static_cast<std::uint32_t>(setting("OFFCHECK_STAND_IN_QUEUES", 128));
  gpu.most_queue_size = static_cast<std::uint32_t>(setting("OFFCHECK_STAND_IN_QUEUE_SIZE", 131072));

  const std::vector<std::string> processors = list_from("OFFCHECK_STAND_IN_ARCH", "");
  const std::string processor =
      processors.empty() ? "gfx90a" : processors[number % processors.size()];
  const std::string features = gpu.has_xnack ? ":sramecc+:xnack+" : ":sramecc+:xnack-";
  gpu.isas = {processor + features};
  if (processor == "gfx942" || processor == "gfx950")
    gpu.isas.push_back("gfx9-4-generic" + features);

  const auto size = static_cast<std::size_t>(setting("OFFCHECK_STAND_IN_MEMORY", 16L << 30));
  add_pool(gpu, HSA_AMD_SEGMENT_GLOBAL, kFine, size);
  add_pool(gpu, HSA_AMD_SEGMENT_GLOBAL, kCoarse, size);
  add_pool(gpu, HSA_AMD_SEGMENT_GROUP, 0, kGroupMemory);
}

} // namespace

void make_agents() {
  Machine& machine = the<Machine>();
  machine.gpus_are_linked = setting("OFFCHECK_STAND_IN_PEERS", 1) != 0;
  for (std::uint32_t node : {0, 1}) {
    Agent& cpu = add_agent(node);
    for (std::uint32_t flags : {kCoarse, kFine | kKernarg, kFine})
      add_pool(cpu, HSA_AMD_SEGMENT_GLOBAL, flags, node * (std::size_t{64} << 30));
  }

  const std::vector<long> gpus = visible_gpus();
  const Settings wanted = Settings::from_environment();
  Settings settings;
  settings.virtual_devices = static_cast<int>(gpus.size());
  settings.seed = wanted.seed;
  settings.stack_size = wanted.stack_size;
  // The back end gives each image a heap of its own.
  settings.heap_size = kPage;
  machine.driver = make_virtual_driver(settings, abi::kAmdWarp);
  for (std::size_t index = 0; std::unique_ptr<Device>& device : machine.driver->find_devices(0))
    add_gpu(gpus[index++], std::move(device));
}

void drop_agents() {
  the<Machine>().agents.clear();
  the<Machine>().driver.reset();
}

const std::vector<std::unique_ptr<Agent>>& all_agents() {
  return the<Machine>().agents;
}

Agent* find_agent(hsa_agent_t handle) {
  for (const std::unique_ptr<Agent>& agent : all_agents())
    if (agent->handle.handle == handle.handle)
      return agent.get();
  return nullptr;
}

const Pool* find_pool(hsa_amd_memory_pool_t handle) {
  for (const std::unique_ptr<Agent>& agent : all_agents())
    for (const Pool& pool : agent->pools)
      if (pool.handle.handle == handle.handle)
        return &pool;
  return nullptr;
}

hsa_amd_memory_pool_access_t access_to(const Pool& pool, const Agent& agent) {
  if (pool.owner == &agent || (!pool.owner->is_gpu() && !agent.is_gpu()))
    return HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT;
  const bool is_linked =
      !pool.owner->is_gpu() || (agent.is_gpu() && the<Machine>().gpus_are_linked);
  return is_linked && pool.segment == HSA_AMD_SEGMENT_GLOBAL
             ? HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT
             : HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED;
}

} // namespace offcheck::stand_in
