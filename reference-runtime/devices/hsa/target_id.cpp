#include "devices/hsa/target_id.h"

#include "devices/elf_file.h"
#include "diagnostics/error.h"

#include <algorithm>

namespace offcheck::hsa {
namespace {

constexpr unsigned char kHsaOsAbi = 64;
constexpr std::uint32_t kProcessorBits = 0xff;

struct Processor {
  std::uint8_t number;
  char name[16];
};

constexpr Processor kProcessors[] = {
    {0x20, "gfx600"},          {0x21, "gfx601"},        {0x22, "gfx700"},
    {0x23, "gfx701"},          {0x24, "gfx702"},        {0x25, "gfx703"},
    {0x26, "gfx704"},          {0x28, "gfx801"},        {0x29, "gfx802"},
    {0x2a, "gfx803"},          {0x2b, "gfx810"},        {0x2c, "gfx900"},
    {0x2d, "gfx902"},          {0x2e, "gfx904"},        {0x2f, "gfx906"},
    {0x30, "gfx908"},          {0x31, "gfx909"},        {0x32, "gfx90c"},
    {0x33, "gfx1010"},         {0x34, "gfx1011"},       {0x35, "gfx1012"},
    {0x36, "gfx1030"},         {0x37, "gfx1031"},       {0x38, "gfx1032"},
    {0x39, "gfx1033"},         {0x3a, "gfx602"},        {0x3b, "gfx705"},
    {0x3c, "gfx805"},          {0x3d, "gfx1035"},       {0x3e, "gfx1034"},
    {0x3f, "gfx90a"},          {0x40, "gfx940"},        {0x41, "gfx1100"},
    {0x42, "gfx1013"},         {0x43, "gfx1150"},       {0x44, "gfx1103"},
    {0x45, "gfx1036"},         {0x46, "gfx1101"},       {0x47, "gfx1102"},
    {0x48, "gfx1200"},         {0x49, "gfx1250"},       {0x4a, "gfx1151"},
    {0x4b, "gfx941"},          {0x4c, "gfx942"},        {0x4e, "gfx1201"},
    {0x4f, "gfx950"},          {0x51, "gfx9-generic"},  {0x52, "gfx10-1-generic"},
    {0x53, "gfx10-3-generic"}, {0x54, "gfx11-generic"}, {0x55, "gfx1152"},
    {0x58, "gfx1153"},         {0x59, "gfx12-generic"}, {0x5a, "gfx1251"},
    {0x5f, "gfx9-4-generic"}};

std::string processor_name(std::uint32_t number) {
  const auto* found = std::ranges::find(kProcessors, number, &Processor::number);
  return found != std::end(kProcessors) ? found->name : format("unknown processor %#x", number);
}

bool is_chosen(Feature feature) {
  return feature == Feature::On || feature == Feature::Off;
}

std::string suffix(const char* name, Feature feature) {
  return is_chosen(feature) ? format(":%s%c", name, feature == Feature::On ? '+' : '-') : "";
}

Feature find_feature(std::string_view text, const char* name) {
  for (Feature feature : {Feature::On, Feature::Off})
    if (text.find(suffix(name, feature)) != std::string_view::npos)
      return feature;
  return Feature::Any;
}

} // namespace

std::string TargetId::text() const {
  return processor + suffix("sramecc", sramecc) + suffix("xnack", xnack);
}

bool is_code_object(const ElfFile& file) {
  return file.header().e_machine == EM_AMDGPU && file.header().e_ident[EI_OSABI] == kHsaOsAbi;
}

int code_object_version(const ElfFile& file) {
  const Elf64_Ehdr& header = file.header();
  if (header.e_machine != EM_AMDGPU)
    fail("the device image is for %s, not for AMD GPUs", file.machine_name().c_str());
  if (!is_code_object(file))
    fail("the device image is for an AMD GPU, but not for the HSA runtime: its OS ABI is %d",
         header.e_ident[EI_OSABI]);
  return header.e_ident[EI_ABIVERSION] + 2;
}

TargetId target_of(const ElfFile& file) {
  const int version = code_object_version(file);
  const std::uint32_t flags = file.header().e_flags;
  TargetId target{processor_name(flags & kProcessorBits)};
  if (version >= 4) {
    target.xnack = static_cast<Feature>(flags >> 8 & 3);
    target.sramecc = static_cast<Feature>(flags >> 10 & 3);
  } else if (version == 3) {
    // One bit each, which is also clear for a processor that lacks the feature.
    target.xnack = flags & 0x100 ? Feature::On : Feature::Unsupported;
    target.sramecc = flags & 0x200 ? Feature::On : Feature::Unsupported;
  } else {
    target.processor = "unknown processor";
  }
  return target;
}

TargetId parse_target_id(std::string_view text) {
  // The triple's environment is empty.
  if (const std::size_t end = text.find("--"); end != std::string_view::npos)
    text.remove_prefix(end + 2);
  return {std::string(text.substr(0, text.find(':'))), find_feature(text, "sramecc"),
          find_feature(text, "xnack")};
}

int rank_target(const TargetId& code, const TargetId& isa) {
  if (code.processor != isa.processor || (is_chosen(code.xnack) && code.xnack != isa.xnack) ||
      (is_chosen(code.sramecc) && code.sramecc != isa.sramecc))
    return 0;
  return (code.processor.ends_with("-generic") ? 1 : 4) + is_chosen(code.xnack) +
         is_chosen(code.sramecc);
}

} // namespace offcheck::hsa
