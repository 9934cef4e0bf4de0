// What each kind of bare image says about itself and its kernels.
#include "abi/llvm_host.h"
#include "abi/virtual_gpu.h"
#include "devices/cuda/cubin.h"
#include "devices/hsa/code_object.h"
#include "diagnostics/error.h"
#include "inspect/image_contents.h"

#include <array>
#include <map>

namespace offcheck::inspect {
namespace {

constexpr const char* kNvidiaTriple = "nvptx64-nvidia-cuda";
constexpr const char* kAmdTriple = "amdgcn-amd-amdhsa";

/// The initial values of an image's variables.
class Variables {
public:
  explicit Variables(const ElfFile& file) : sections_(file.sections()) {
    for (const ElfFile::Symbol& symbol : symbols_of(file))
      if (symbol.row.st_shndx != SHN_UNDEF && symbol.row.st_shndx < sections_.size())
        symbols_[symbol.name] = symbol.row;
  }

  const std::map<std::string_view, Elf64_Sym>& symbols() const { return symbols_; }

  template <typename Value>
  std::optional<Value> read(std::string_view name) const {
    const auto found = symbols_.find(name);
    if (found == symbols_.end())
      return std::nullopt;
    const ElfFile::Section& section = sections_[found->second.st_shndx];
    return row_at<Value>(section.bytes, found->second.st_value - section.row.sh_addr,
                         "the description of a kernel");
  }

  KernelContents kernel(std::string_view name, const std::string& prefix = {}) const {
    const std::string symbol(name);
    return {symbol, read<abi::KernelEnvironment>(prefix + symbol + abi::kKernelEnvironmentSuffix)};
  }

private:
  std::vector<ElfFile::Section> sections_;
  std::map<std::string_view, Elf64_Sym> symbols_;
};

ImageContents read_cubin(const ElfFile& file) {
  const std::optional<CudaArchitecture> architecture = cubin_architecture(file);
  if (!architecture)
    fail("a cubin is of ELF ABI version %d, which offcheck does not know",
         file.header().e_ident[EI_ABIVERSION]);
  const Variables variables(file);
  std::vector<KernelContents> kernels;
  for (const auto& [name, kernel] : Cubin(file).kernels) {
    kernels.push_back(variables.kernel(name));
    kernels.back().figures = {
        {"max_threads", kernel.launch_bound ? kernel.launch_bound : abi::kMostBlockThreads},
        {"registers", kernel.registers ? std::optional(kernel.registers) : std::nullopt},
        {"shared_bytes", kernel.shared_size},
        {"stack_bytes", kernel.stack_size},
        {"dynamic_stack", kernel.may_recurse}};
  }
  return {"cubin", kNvidiaTriple, architecture->name(), 0, kernels};
}

ImageContents read_code_object(const ElfFile& file) {
  const Variables variables(file);
  std::vector<KernelContents> kernels;
  for (const hsa::KernelMetadata& kernel : hsa::read_kernel_metadata(file)) {
    kernels.push_back(variables.kernel(kernel.name));
    kernels.back().figures = {{"max_threads", kernel.max_threads},
                              {"sgprs", kernel.sgprs},
                              {"vgprs", kernel.vgprs},
                              {"agprs", kernel.agprs},
                              {"sgpr_spills", kernel.sgpr_spills},
                              {"vgpr_spills", kernel.vgpr_spills},
                              {"group_segment_bytes", kernel.group_segment_size},
                              {"private_segment_bytes", kernel.private_segment_size},
                              {"kernarg_segment_bytes", kernel.kernarg_segment_size},
                              {"dynamic_stack", kernel.uses_dynamic_stack},
                              {"wave_size", kernel.wave_size}};
  }
  return {"code object", kAmdTriple, hsa::target_of(file).text(), 0, kernels};
}

ImageContents read_virtual_image(const ElfFile& file, std::uint32_t warp_size) {
  const Variables variables(file);
  std::vector<KernelContents> kernels;
  for (const auto& [symbol, row] : variables.symbols()) {
    if (!symbol.starts_with(abi::kKernelSymbolPrefix) || ELF64_ST_TYPE(row.st_info) != STT_OBJECT)
      continue;
    const auto kernel = variables.read<abi::VirtualKernel>(symbol).value_or(abi::VirtualKernel{});
    kernels.push_back(variables.kernel(
        symbol.substr(std::string_view(abi::kKernelSymbolPrefix).size()), abi::kGpuSymbolPrefix));
    kernels.back().figures = {{"max_threads", kernel.max_threads},
                              {"shared_bytes", kernel.shared_size},
                              {"stack_bytes", kernel.stack_size},
                              {"wave_size", warp_size}};
  }
  return {"virtual", warp_size == abi::kAmdWarp ? kAmdTriple : kNvidiaTriple, "", 0, kernels};
}

/// The host's own copies of target regions have the same names, but are local.
std::optional<ImageContents> read_host_image(const ElfFile& file) {
  const Variables variables(file);
  std::vector<KernelContents> kernels;
  for (const auto& [name, row] : variables.symbols())
    if (name.starts_with("__omp_offloading_") && ELF64_ST_TYPE(row.st_info) == STT_FUNC &&
        ELF64_ST_BIND(row.st_info) != STB_LOCAL && ELF64_ST_VISIBILITY(row.st_other) != STV_HIDDEN)
      kernels.push_back(variables.kernel(name));
  if (kernels.empty())
    return std::nullopt;
  return ImageContents{"host", "", file.machine_name(), 0, kernels};
}

std::optional<ImageContents> read_elf_image(const ElfFile& file) {
  const Elf64_Ehdr& header = file.header();
  if (header.e_machine == EM_CUDA)
    return read_cubin(file);
  if (header.e_machine == EM_AMDGPU)
    return read_code_object(file);
  if (header.e_machine == EM_X86_64 && (header.e_flags & ~0xffU) == abi::kVirtualImageMark)
    return read_virtual_image(file, header.e_flags & 0xff);
  return read_host_image(file);
}

/// Only LLVM can read further. But each outermost block has a word that marks it and one that gives
/// its length, which shows whether they are all there.
bool is_bitcode(Bytes image) {
  constexpr std::uint32_t kMagic = 0xdec0'4342, kStartOfBlock = 1;
  if (image.size() < sizeof kMagic || row_at<std::uint32_t>(image, 0, "") != kMagic)
    return false;
  Bytes rest = image.subspan(sizeof kMagic);
  do {
    const auto [mark, words] = row_at<std::array<std::uint32_t, 2>>(rest, 0, "the bitcode");
    if ((mark & 3) != kStartOfBlock)
      fail("the bitcode has something other than a block at byte %zu", image.size() - rest.size());
    rest = rest.subspan(part_of(rest, 0, 8 + std::uint64_t{words} * 4, "the bitcode").size());
  } while (std::ranges::any_of(rest, [](std::byte value) { return value != std::byte{0}; }));
  return true;
}

} // namespace

std::optional<ImageContents> read_image(Bytes image) {
  if (is_bitcode(image))
    return ImageContents{"bitcode", "", "", image.size()};
  if (!ElfFile::has_magic(image))
    return std::nullopt;
  std::optional<ImageContents> contents = read_elf_image(ElfFile(image));
  if (contents && contents->kernels) {
    contents->size = image.size();
    std::ranges::sort(*contents->kernels, {}, &KernelContents::symbol);
  }
  return contents;
}

} // namespace offcheck::inspect
