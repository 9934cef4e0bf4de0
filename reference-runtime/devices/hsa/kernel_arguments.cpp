#include "devices/hsa/kernel_arguments.h"

#include "diagnostics/error.h"

#include <algorithm>
#include <cstring>

namespace offcheck::hsa {
namespace {

constexpr std::array<std::string_view, 9> kGivenKinds = {
    "hidden_block_count_x", "hidden_block_count_y",    "hidden_block_count_z",
    "hidden_group_size_x",  "hidden_group_size_y",     "hidden_group_size_z",
    "hidden_grid_dims",     "hidden_dynamic_lds_size", "hidden_queue_ptr"};

/// In the same order. All other fields are zero: blocks are whole and have no offset, and the rest
/// point to services of ROCm's device libraries, which device-rtl replaces.
std::array<std::uint64_t, kGivenKinds.size()> given_values(const GridRequest& grid, Address queue) {
  return {grid.teams[0],       grid.teams[1],       grid.teams[2],
          grid.threads[0],     grid.threads[1],     grid.threads[2],
          dimensions_of(grid), grid.dynamic_memory, queue};
}

} // namespace

std::uint16_t dimensions_of(const GridRequest& grid) {
  std::uint16_t count = 3;
  while (count > 1 && grid.teams[count - 1] == 1 && grid.threads[count - 1] == 1)
    --count;
  return count;
}

ArgumentLayout::ArgumentLayout(const KernelMetadata& kernel)
    : name_(kernel.name), size_(kernel.kernarg_segment_size.value_or(0)) {
  for (const KernelArgument& argument : kernel.arguments) {
    const Field field{argument.offset, argument.size};
    const std::size_t end = std::size_t{field.offset} + field.size;
    size_ = std::max(size_, end);
    if (!argument.is_hidden()) {
      parameters_.push_back(field);
      parameter_bytes_ = std::max(parameter_bytes_, end);
    } else if (const auto* kind = std::ranges::find(kGivenKinds, argument.kind);
               kind != kGivenKinds.end()) {
      implicit_.push_back({field, static_cast<std::size_t>(kind - kGivenKinds.begin())});
    } else if (argument.kind == "hidden_private_base" || argument.kind == "hidden_shared_base") {
      fail("kernel %s needs %s, as code for GPUs before gfx900 does; those are not supported",
           kernel.name.c_str(), argument.kind.c_str());
    }
  }
}

void ArgumentLayout::write(std::byte* segment, const Launch& launch, Address queue) const {
  if (launch.packed ? launch.words.size_bytes() < parameter_bytes_
                    : launch.words.size() != parameters_.size())
    fail("kernel %s has %zu parameters, and the host passes it other arguments", name_.c_str(),
         parameters_.size());
  const auto store = [&](const Field& field, std::uint64_t value) {
    std::memcpy(segment + field.offset, &value, std::min<std::size_t>(field.size, sizeof value));
  };
  std::memset(segment, 0, size_);
  if (launch.packed)
    std::ranges::copy(std::as_bytes(launch.words).first(parameter_bytes_), segment);
  else
    for (std::size_t index = 0; const Field& parameter : parameters_)
      store(parameter, launch.words[index++]);
  const auto values = given_values(launch.grid, queue);
  for (const ImplicitField& field : implicit_)
    store(field, values[field.value]);
}

} // namespace offcheck::hsa
