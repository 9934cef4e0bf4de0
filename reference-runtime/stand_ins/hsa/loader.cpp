#include "stand_ins/hsa/loader.h"

#include "stand_ins/hsa/memory.h"
#include "stand_ins/twin_image.h"

#include <algorithm>

namespace offcheck::stand_in {
namespace {

/// Empty for a variable that starts as zeros.
std::span<const std::byte> contents_of(const ElfFile& file, const Elf64_Sym& symbol) {
  const ElfFile::Section section = file.sections().at(symbol.st_shndx);
  const std::size_t offset = symbol.st_value - section.row.sh_addr;
  if (section.bytes.empty())
    return {};
  if (offset > section.bytes.size() || symbol.st_size > section.bytes.size() - offset)
    fail("a symbol lies outside its section");
  return section.bytes.subspan(offset, symbol.st_size);
}

std::unique_ptr<LoadedKernel> load_kernel(const Executable& executable,
                                          const hsa::KernelMetadata& metadata,
                                          std::span<const std::byte> descriptor) {
  std::array<std::uint32_t, 3> sizes{};
  if (descriptor.size() < sizeof sizes)
    fail("a kernel descriptor is too short");
  std::memcpy(sizes.data(), descriptor.data(), sizeof sizes);
  Image* twin = executable.twin.get();
  return std::make_unique<LoadedKernel>(
      LoadedKernel{metadata, sizes[0], sizes[1], sizes[2], executable.gpu, twin,
                   twin ? twin->find_kernel(metadata.name) : nullptr});
}

Global load_variable(Executable& executable, const ElfFile& file, const ElfFile::Symbol& symbol) {
  const std::size_t size = symbol.row.st_size;
  if (executable.twin) {
    // The twin may lack one that nothing uses.
    if (const std::optional<Global> global = executable.twin->find_global(symbol.name)) {
      if (global->size < size)
        broken_rule("the twin", format("its '%s' is too small", std::string(symbol.name).c_str()));
      return {global->address, size};
    }
  }
  const std::span<const std::byte> contents = contents_of(file, symbol.row);
  const Address address = executable.gpu->device->allocate(size, MemoryKind::Device);
  if (!address)
    fail("there is no room for a variable");
  executable.allocations.push_back(address);
  std::memset(pointer_to(address), 0, size);
  std::ranges::copy(contents, static_cast<std::byte*>(pointer_to(address)));
  return {address, size};
}

} // namespace

hsa_status_t load_code_object(Lock& lock, Executable& executable, Agent& gpu,
                              std::span<const std::byte> bytes,
                              absl::FunctionRef<void(Symbol)> add_symbol) {
  const ElfFile file(bytes);
  if (hsa::code_object_version(file) > setting("OFFCHECK_STAND_IN_CODE_VERSION", 6))
    return HSA_STATUS_ERROR_INVALID_CODE_OBJECT;
  // Each part of the code's target must be a part of the GPU's.
  const hsa::TargetId target = hsa::target_of(file);
  const auto suits = [&](const std::string& isa) {
    const auto has = [&](hsa::Feature feature, const std::string& name) {
      return (feature != hsa::Feature::On || isa.find(name + "+") != std::string::npos) &&
             (feature != hsa::Feature::Off || isa.find(name + "-") != std::string::npos);
    };
    return isa.starts_with(target.processor + ":") && has(target.xnack, "xnack") &&
           has(target.sramecc, "sramecc");
  };
  if (executable.profile != HSA_PROFILE_BASE || std::ranges::none_of(gpu.isas, suits))
    return HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS;

  executable.gpu = &gpu;
  const std::vector<hsa::KernelMetadata> kernels = hsa::read_kernel_metadata(file);
  if (const std::span<const std::byte> twin = find_twin(bytes.data()); !twin.empty()) {
    // This takes the system loader's lock, whose holder may be waiting for ours.
    lock.unlock();
    try {
      executable.twin = gpu.device->load({twin.begin(), twin.end()});
    } catch (const Error& error) {
      broken_rule("the twin", error.what());
    }
    lock.lock();
  }
  for (const ElfFile::Symbol& entry : file.dynamic_symbols()) {
    executable.has_undefined_symbols |= entry.row.st_shndx == SHN_UNDEF && !entry.name.empty();
    if (ELF64_ST_TYPE(entry.row.st_info) != STT_OBJECT || entry.row.st_shndx == SHN_UNDEF)
      continue;
    Symbol symbol{std::string(entry.name)};
    if (const auto kernel = std::ranges::find(kernels, symbol.name, &hsa::KernelMetadata::symbol);
        kernel != kernels.end()) {
      symbol.kernel = load_kernel(executable, *kernel, contents_of(file, entry.row));
    } else {
      symbol.variable = load_variable(executable, file, entry);
      add_variable(gpu, symbol.variable);
    }
    add_symbol(std::move(symbol));
  }
  return HSA_STATUS_SUCCESS;
}

} // namespace offcheck::stand_in
