#include "stand_ins/hsa/dispatch.h"

#include "devices/device_fault.h"
#include "stand_ins/hsa/executables.h"
#include "stand_ins/hsa/memory.h"

#include <cinttypes>
#include <cstdio>

namespace offcheck::stand_in {
namespace {

using Packet = hsa_kernel_dispatch_packet_t;

constexpr std::uint32_t kMostStack = 131056;

KernelBody* test_body = nullptr;

[[noreturn]] void broken(const LoadedKernel& kernel, const std::string& text) {
  broken_rule(("a packet for " + kernel.metadata.name).c_str(), text);
}

struct Shape {
  explicit Shape(const Packet& packet)
      : threads{packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z},
        items{packet.grid_size_x, packet.grid_size_y, packet.grid_size_z},
        dimensions(packet.setup >> HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS) {}
  std::uint64_t block_threads() const {
    return std::uint64_t{threads[0]} * threads[1] * threads[2];
  }

  std::array<std::uint32_t, 3> threads, items;
  unsigned dimensions;
};

/// With the statuses that ROCm gives for the packet processor's complaints.
hsa_status_t check_as_hardware(const Packet& packet, const Shape& shape) {
  if (shape.dimensions < 1 || shape.dimensions > 3)
    return HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS;
  for (unsigned axis = 0; axis < 3; ++axis)
    if (shape.threads[axis] == 0 || shape.items[axis] < shape.threads[axis] ||
        (axis >= shape.dimensions && shape.items[axis] != 1))
      return HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS;
  if (shape.block_threads() > kMostThreads ||
      __uint128_t{shape.items[0]} * shape.items[1] * shape.items[2] > UINT32_MAX)
    return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  if (packet.group_segment_size > kGroupMemory)
    return HSA_STATUS_ERROR_INVALID_ALLOCATION;
  return packet.private_segment_size > kMostStack ? HSA_STATUS_ERROR_OUT_OF_RESOURCES
                                                  : HSA_STATUS_SUCCESS;
}

void check_against_kernel(const Packet& packet, const Shape& shape, const LoadedKernel& kernel) {
  const auto scope = [&](int shift) { return packet.header >> shift & 3; };
  if (scope(HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE) != HSA_FENCE_SCOPE_SYSTEM ||
      scope(HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE) != HSA_FENCE_SCOPE_SYSTEM)
    broken(kernel, "without fences at system scope, it and the host may see stale memory");
  if (packet.reserved0 != 0 || packet.reserved2 != 0)
    broken(kernel, "a reserved field is not zero");
  if (shape.block_threads() > kernel.metadata.max_threads.value_or(kMostThreads))
    broken(kernel, "its blocks have more threads than it is compiled for");
  for (unsigned axis = 0; axis < 3; ++axis)
    if (shape.items[axis] % shape.threads[axis] != 0)
      broken(kernel, "its grid is not made of whole blocks");
  if (packet.group_segment_size < kernel.group_segment_size)
    broken(kernel, "its group segment is smaller than its variables");
  if (packet.private_segment_size < kernel.private_segment_size)
    broken(kernel, "its private segment is smaller than its fixed stack");
  if (packet.private_segment_size == kernel.private_segment_size &&
      kernel.metadata.uses_dynamic_stack.value_or(false))
    broken(kernel, "its private segment has no room for its dynamic stack");
}

std::uint64_t implicit_value(std::string_view kind, const Shape& shape, const GridRequest& grid,
                             const hsa_queue_t& queue) {
  if (kind.starts_with("hidden_block_count_"))
    return grid.teams.at(kind.back() - 'x');
  if (kind.starts_with("hidden_group_size_"))
    return grid.threads.at(kind.back() - 'x');
  if (kind == "hidden_grid_dims")
    return shape.dimensions;
  if (kind == "hidden_dynamic_lds_size")
    return grid.dynamic_memory;
  return kind == "hidden_queue_ptr" ? address_of(&queue) : 0;
}

/// Gives a copy of the segment.
std::vector<Address> check_arguments(const Packet& packet, const Shape& shape,
                                     const GridRequest& grid, const LoadedKernel& kernel,
                                     const hsa_queue_t& queue) {
  const std::size_t size =
      std::max(kernel.kernarg_size, kernel.metadata.kernarg_segment_size.value_or(0));
  if (size == 0)
    return {};
  const Address address = address_of(packet.kernarg_address);
  const Region* region = find_region(address, size);
  if (!region || !region->pool ||
      !(region->pool->flags & HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT))
    broken(kernel, format("its %zu bytes of arguments are not in kernarg memory", size));
  if (!region->admits(*kernel.gpu))
    broken(kernel, "its GPU has not been allowed to read its arguments");
  if (address % std::max(kernel.metadata.kernarg_segment_alignment.value_or(0), 16U) != 0)
    broken(kernel, "its arguments are not aligned");

  for (const hsa::KernelArgument& argument : kernel.metadata.arguments) {
    if (!argument.is_hidden())
      continue;
    std::uint64_t found = 0;
    std::memcpy(&found, pointer_to(address + argument.offset),
                std::min<std::size_t>(argument.size, sizeof found));
    if (const std::uint64_t wanted = implicit_value(argument.kind, shape, grid, queue);
        found != wanted)
      broken(kernel,
             format("%s is %#" PRIx64 ", not %#" PRIx64, argument.kind.c_str(), found, wanted));
  }
  std::vector<Address> words((size + sizeof(Address) - 1) / sizeof(Address));
  std::memcpy(words.data(), packet.kernarg_address, size);
  return words;
}

/// A GPU tells less than the virtual one does.
KernelOutcome outcome_of(const DeviceFault& fault) {
  constexpr int kAddressBits = 48;
  // On a GPU, one of no known kind would be a hang, or go unnoticed.
  if (fault.kind == DeviceFault::Kind::Other || setting("OFFCHECK_STAND_IN_VERBOSE", 0))
    std::fprintf(stderr, "stand-in driver: the virtual GPU says: %s\n", fault.what());
  if (fault.kind == DeviceFault::Kind::Trap)
    return {HSA_STATUS_ERROR_EXCEPTION};
  if (fault.kind == DeviceFault::Kind::Memory && fault.address &&
      *fault.address >> kAddressBits == 0)
    return {0, HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT, *fault.address};
  if (fault.kind == DeviceFault::Kind::Memory)
    return {HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION};
  return {HSA_STATUS_ERROR};
}

KernelOutcome run_twin(const LoadedKernel& kernel, const Launch& launch) {
  try {
    if (kernel.metadata.kind == "init")
      kernel.twin->run_constructors();
    else if (kernel.metadata.kind == "fini")
      kernel.twin->run_destructors();
    else if (kernel.code)
      kernel.code->run(launch);
    else
      fail("it has no such kernel");
  } catch (const DeviceFault& fault) {
    return outcome_of(fault);
  } catch (const Error& error) {
    broken(kernel, std::string("the twin cannot run it: ") + error.what());
  }
  return {};
}

} // namespace

KernelOutcome dispatch(Lock& lock, Agent& gpu, const hsa_queue_t& queue, const Packet& packet) {
  const Shape shape(packet);
  if (const hsa_status_t status = check_as_hardware(packet, shape))
    return {status};
  LoadedKernel* kernel = find_kernel_object(packet.kernel_object);
  if (!kernel || kernel->gpu != &gpu)
    return {HSA_STATUS_ERROR_INVALID_CODE_OBJECT};
  check_against_kernel(packet, shape, *kernel);

  GridRequest grid{.threads = shape.threads,
                   .dynamic_memory = packet.group_segment_size - kernel->group_segment_size};
  for (unsigned axis = 0; axis < 3; ++axis)
    grid.teams[axis] = shape.items[axis] / shape.threads[axis];
  const std::vector<Address> arguments = check_arguments(packet, shape, grid, *kernel, queue);
  KernelBody* body = test_body;
  if (!kernel->twin && !body)
    broken(*kernel, "its code object has no twin; link it through ci/stand-in");

  ++kernel->running;
  lock.unlock();
  const KernelOutcome outcome = kernel->twin ? run_twin(*kernel, {grid, arguments, true})
                                             : body(kernel->metadata.name.c_str(), packet);
  lock.lock();
  --kernel->running;
  if (!gpu.has_faulted && check_arguments(packet, shape, grid, *kernel, queue) != arguments)
    broken(*kernel, "its arguments changed while it ran");
  return outcome;
}

} // namespace offcheck::stand_in

void offcheck_stand_in_hsa_kernels(offcheck::stand_in::KernelBody* body) {
  using namespace offcheck::stand_in;
  const Lock lock(the<Library>().mutex);
  test_body = body;
}
