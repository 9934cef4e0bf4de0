#include "devices/hsa/hsa_kernel.h"

#include "diagnostics/error.h"

namespace offcheck::hsa {
namespace {

constexpr std::uint32_t kDefaultThreads = 256, kBlocksPerComputeUnit = 4;
/// The register that holds it has 13 bits, and counts KiB.
constexpr std::uint32_t kMostWaveStack = 8191 << 10;

std::uint32_t stack_size(const KernelMetadata& kernel, std::uint32_t fixed, std::uint32_t wave_size,
                         std::size_t allowance) {
  const std::uint32_t most = kMostWaveStack / wave_size;
  if (fixed > most)
    fail("kernel %s needs %u bytes of stack for each thread; the most is %u", kernel.name.c_str(),
         fixed, most);
  // For recursion, calls through pointers and arrays of variable length.
  if (!kernel.uses_dynamic_stack.value_or(false))
    return fixed;
  if (allowance > most)
    fail("LIBOMPTARGET_STACK_SIZE is %zu; the most on this GPU is %u", allowance, most);
  return std::min(fixed + static_cast<std::uint32_t>(allowance), most);
}

GpuKernelTraits make_traits(const Hardware& hardware, const KernelMetadata& kernel,
                            std::uint32_t max_threads) {
  // Newer GPUs run waves of either size.
  const std::uint32_t wave_size = kernel.wave_size.value_or(hardware.gpu.wave_size);
  if ((wave_size != 32 && wave_size != 64) || max_threads == 0)
    fail("kernel %s has waves of %u lanes and blocks of up to %u threads, which cannot be",
         kernel.name.c_str(), wave_size, max_threads);
  GridDefaults defaults = grid_defaults(
      hardware.settings, hardware.gpu.compute_units * kBlocksPerComputeUnit, kDefaultThreads);
  // A packet counts threads, not blocks, in 32 bits.
  if (const std::uint32_t most = UINT32_MAX / max_threads;
      defaults.team_limit == 0 || defaults.team_limit > most)
    defaults.team_limit = most;
  return {.warp_size = wave_size, .max_threads = max_threads, .defaults = defaults};
}

} // namespace

HsaKernel::HsaKernel(const Hardware& hardware, ImageServices& services,
                     const KernelMetadata& metadata, const KernelCode& code,
                     const std::optional<abi::KernelEnvironment>& environment)
    : hardware_(hardware), services_(services), name_(metadata.name), code_(code),
      arguments_(metadata),
      max_threads_(std::min(metadata.max_threads.value_or(UINT32_MAX), hardware.gpu.max_threads)),
      traits_(make_traits(hardware, metadata, max_threads_)),
      stack_size_(stack_size(metadata, code.private_segment_size, traits_.warp_size,
                             hardware.settings.stack_size)) {
  if (environment)
    traits_.apply(*environment);
}

hsa_kernel_dispatch_packet_t HsaKernel::make_packet(const GridRequest& grid) const {
  const std::size_t room = hardware_.gpu.group_memory_size, fixed = code_.group_segment_size;
  if (fixed > room)
    fail("kernel %s needs %zu bytes of shared memory; the most is %zu", name_.c_str(), fixed, room);
  if (grid.dynamic_memory > room - fixed)
    fail("kernel %s cannot have %u bytes of dynamic shared memory; the most is %zu", name_.c_str(),
         grid.dynamic_memory, room - fixed);

  const auto product = [](const std::array<std::uint32_t, 3>& sizes) {
    return __uint128_t{sizes[0]} * sizes[1] * sizes[2];
  };
  const auto text = [](const std::array<std::uint32_t, 3>& sizes) {
    return format("(%u, %u, %u)", sizes[0], sizes[1], sizes[2]);
  };
  const __uint128_t threads = product(grid.threads), blocks = product(grid.teams);
  if (threads == 0 || threads > max_threads_)
    fail("kernel %s cannot have blocks of %s threads; it takes from 1 to %u", name_.c_str(),
         text(grid.threads).c_str(), max_threads_);
  if (blocks == 0 || blocks * threads > UINT32_MAX)
    fail("kernel %s cannot have %s blocks of %s threads; a grid takes from 1 to %u threads",
         name_.c_str(), text(grid.teams).c_str(), text(grid.threads).c_str(), UINT32_MAX);

  hsa_kernel_dispatch_packet_t packet{};
  packet.setup = dimensions_of(grid) << HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS;
  packet.workgroup_size_x = static_cast<std::uint16_t>(grid.threads[0]);
  packet.workgroup_size_y = static_cast<std::uint16_t>(grid.threads[1]);
  packet.workgroup_size_z = static_cast<std::uint16_t>(grid.threads[2]);
  packet.grid_size_x = grid.teams[0] * grid.threads[0];
  packet.grid_size_y = grid.teams[1] * grid.threads[1];
  packet.grid_size_z = grid.teams[2] * grid.threads[2];
  packet.private_segment_size = stack_size_;
  packet.group_segment_size = code_.group_segment_size + grid.dynamic_memory;
  packet.kernel_object = code_.object;
  return packet;
}

void HsaKernel::run(const Launch& launch) const {
  check_usable();
  hsa_kernel_dispatch_packet_t packet = make_packet(launch.grid);
  // Each is a whole allocation of the runtime's, and so is aligned to a page.
  const Buffer arguments(hardware_.platform.kernargs, arguments_.size(), "kernel arguments");
  const std::shared_ptr<Queue> queue = hardware_.queues.take();
  arguments_.write(arguments.bytes(), launch, address_of(queue->handle()));
  packet.kernarg_address = arguments.bytes();
  services_.around_kernel([&] { queue->run(packet); });
}

} // namespace offcheck::hsa
