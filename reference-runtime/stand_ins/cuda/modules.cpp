// Loading cubins. Which globals and kernels exist, and their sizes, is read from the real cubin;
// the twin, if there is one, holds the storage and the code.
#include "diagnostics/error.h"
#include "stand_ins/cuda/state.h"
#include "stand_ins/twin_image.h"

#include <algorithm>

namespace offcheck::stand_in {
namespace {

/// The caller gives no size, so the headers must.
std::vector<std::byte> copy_cubin(const std::byte* image) {
  Elf64_Ehdr header;
  std::memcpy(&header, image, sizeof header);
  std::size_t size = std::max({sizeof header, header.e_shoff + header.e_shnum * sizeof(Elf64_Shdr),
                               header.e_phoff + header.e_phnum * sizeof(Elf64_Phdr)});
  for (std::size_t index = 0; index < header.e_shnum; ++index) {
    Elf64_Shdr section;
    std::memcpy(&section, image + header.e_shoff + index * sizeof section, sizeof section);
    if (section.sh_type != SHT_NOBITS)
      size = std::max(size, section.sh_offset + section.sh_size);
  }
  return {image, image + size};
}

Module read_module(Gpu& gpu, const std::byte* image) try {
  std::vector<std::byte> bytes = copy_cubin(image);
  const ElfFile file(bytes);
  const std::optional<CudaArchitecture> code = cubin_architecture(file);
  require(code && file.header().e_type == ET_EXEC, CUDA_ERROR_INVALID_IMAGE);
  const int minor = gpu_attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  require(code->major == gpu_attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) &&
              (code->is_specific ? code->minor == minor : code->minor <= minor),
          CUDA_ERROR_NO_BINARY_FOR_GPU);
  Cubin cubin(file);
  require(cubin.toolkit_version / 1000 <= driver_version() / 1000, CUDA_ERROR_INVALID_IMAGE);
  return {&gpu, std::move(bytes), std::move(cubin)};
} catch (const Error&) {
  refuse(CUDA_ERROR_INVALID_IMAGE);
}

void add_globals(Call& call, Module& module) {
  const ElfFile file(module.bytes);
  const std::vector<ElfFile::Section> sections = file.sections();
  for (const ElfFile::Symbol& symbol : file.symbols()) {
    const Elf64_Sym& row = symbol.row;
    if (ELF64_ST_TYPE(row.st_info) != STT_OBJECT || row.st_size == 0 ||
        row.st_shndx >= sections.size())
      continue;
    const ElfFile::Section& section = sections[row.st_shndx];
    if (!section.name.starts_with(".nv.global") && !section.name.starts_with(".nv.constant"))
      continue;
    std::optional<Global> global =
        module.twin ? module.twin->find_global(symbol.name) : std::nullopt;
    if (global && global->size != row.st_size)
      broken_rule(call.name, std::string(symbol.name) + " has another size in the twin");
    if (!global) {
      global = {module.storage.emplace_back(
                    module.gpu->device->allocate(row.st_size, MemoryKind::Device)),
                row.st_size};
      void* place = pointer_to(global->address);
      std::memset(place, 0, row.st_size);
      if (row.st_value + row.st_size <= section.bytes.size())
        std::memcpy(place, &section.bytes[row.st_value], row.st_size);
      // No function has an address here. The variable's own will do to tell them apart.
      if (symbol.name.find("_array_object_") != std::string_view::npos &&
          row.st_size == sizeof(Address))
        std::memcpy(place, &global->address, sizeof(Address));
    }
    module.globals.emplace(symbol.name, *global);
    add_region(call, {Region::Kind::Global, module.gpu, global->address, global->size});
  }
}

} // namespace

void remove_module(Call& call, CUmodule handle) {
  const std::shared_ptr<Module> module = call.state.modules.extract(handle).mapped();
  for (const auto& [name, function] : module->functions)
    call.state.functions.erase(function);
  for (const auto& [name, global] : module->globals)
    call.state.regions.erase(global.address);
  for (const Address address : module->storage)
    module->gpu->device->release(address, MemoryKind::Device);
}

} // namespace offcheck::stand_in

using namespace offcheck;
using namespace offcheck::stand_in;

CUresult cuModuleLoadData(CUmodule* handle, const void* image) {
  return enter("cuModuleLoadData", [&](Call& call) {
    Gpu& gpu = call.gpu();
    require(image != nullptr, CUDA_ERROR_INVALID_VALUE);
    const auto* text = static_cast<const char*>(image);
    if (std::strncmp(text, ELFMAG, SELFMAG) != 0)
      refuse(std::strstr(text, ".target") ? CUDA_ERROR_JIT_COMPILER_NOT_FOUND
                                          : CUDA_ERROR_INVALID_IMAGE);
    const auto* bytes = static_cast<const std::byte*>(image);
    Module module = read_module(gpu, bytes);
    if (const std::span<const std::byte> twin = find_twin(bytes); !twin.empty()) {
      // The system's loader takes a lock that a thread on its way to here may hold.
      call.lock.unlock();
      module.twin = gpu.device->load({twin.begin(), twin.end()});
      call.lock.lock();
    }
    add_globals(call, module);
    *handle = call.add(call.state.modules, std::move(module));
  });
}

CUresult cuModuleUnload(CUmodule handle) {
  std::shared_ptr<Module> leaving; // For the same reason, it goes after the mutex is released.
  return enter("cuModuleUnload", [&](Call& call) {
    if (call.find(call.state.modules, handle).use_count() > 1)
      broken_rule(call.name, "work on a stream still uses the module");
    leaving = call.state.modules[handle];
    remove_module(call, handle);
  });
}

CUresult cuModuleGetGlobal_v2(CUdeviceptr* address, std::size_t* size, CUmodule handle,
                              const char* name) {
  return enter("cuModuleGetGlobal", [&](Call& call) {
    const Module& module = *call.find(call.state.modules, handle);
    require(name && (address || size), CUDA_ERROR_INVALID_VALUE);
    const auto found = module.globals.find(name);
    require(found != module.globals.end(), CUDA_ERROR_NOT_FOUND);
    if (address)
      *address = found->second.address;
    if (size)
      *size = found->second.size;
  });
}

CUresult cuModuleGetFunction(CUfunction* function, CUmodule handle, const char* name) {
  return enter("cuModuleGetFunction", [&](Call& call) {
    const std::shared_ptr<Module>& module = call.find(call.state.modules, handle);
    require(name != nullptr, CUDA_ERROR_INVALID_VALUE);
    const auto found = module->cubin.kernels.find(name);
    require(found != module->cubin.kernels.end(), CUDA_ERROR_NOT_FOUND);
    CUfunction& known = module->functions[name];
    if (!known)
      known = call.add(call.state.functions,
                       Function{module->gpu, module, name, &found->second,
                                module->twin ? module->twin->find_kernel(name) : nullptr,
                                gpu_attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK) -
                                    static_cast<int>(found->second.shared_size)});
    *function = known;
  });
}
