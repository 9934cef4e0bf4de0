#include "devices/hsa/code_object.h"

#include "diagnostics/error.h"

#include <nlohmann/json.hpp>

namespace offcheck::hsa {
namespace {

using Json = nlohmann::json;

constexpr std::uint32_t kMetadataNote = 32;

[[noreturn]] void malformed(const std::string& why) {
  fail("the code object's metadata is malformed: %s", why.c_str());
}

/// The reader calls itself for each level of nesting, so this has to go over the bytes first.
class NestingCheck final : public Json::json_sax_t {
public:
  bool start_object(std::size_t) override { return enter(); }
  bool start_array(std::size_t) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }
  bool parse_error(std::size_t position, const std::string&, const Json::exception&) override {
    malformed(format("it is not valid MessagePack at byte %zu", position));
  }

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool key(string_t&) override { return true; }

private:
  static constexpr int kDeepest = 32;

  bool enter() {
    if (++depth_ > kDeepest)
      malformed(format("it is nested more than %d levels deep", kDeepest));
    return true;
  }
  bool leave() {
    --depth_;
    return true;
  }

  int depth_ = 0;
};

/// Typed access to the fields of one map.
class Fields {
public:
  Fields(const Json& map, std::string owner) : map_(map), owner_(std::move(owner)) {
    if (!map.is_object())
      malformed(owner_ + " is not a map");
  }

  std::optional<std::uint32_t> number(const char* key) const {
    const Json* value = find(key, &Json::is_number_integer, "a whole number");
    if (!value)
      return std::nullopt;
    // A negative one wraps round.
    if (value->get<std::uint64_t>() > UINT32_MAX)
      malformed(format("%s of %s is out of range", key, owner_.c_str()));
    return value->get<std::uint32_t>();
  }
  std::optional<bool> flag(const char* key) const {
    const Json* value = find(key, &Json::is_boolean, "true or false");
    return value ? std::optional(value->get<bool>()) : std::nullopt;
  }
  std::optional<std::string> text(const char* key) const {
    const Json* value = find(key, &Json::is_string, "a string");
    return value ? std::optional(value->get<std::string>()) : std::nullopt;
  }
  std::span<const Json> list(const char* key) const {
    const Json* value = find(key, &Json::is_array, "an array");
    return value ? std::span(value->get_ref<const Json::array_t&>()) : std::span<const Json>();
  }

  template <typename Value>
  Value require(std::optional<Value> (Fields::*read)(const char*) const, const char* key) const {
    std::optional<Value> value = (this->*read)(key);
    if (!value)
      malformed(format("%s has no %s", owner_.c_str(), key));
    return std::move(*value);
  }

private:
  const Json* find(const char* key, bool (Json::*has_type)() const noexcept,
                   const char* type) const {
    const auto found = map_.find(key);
    if (found == map_.end())
      return nullptr;
    if (!(*found.*has_type)())
      malformed(format("%s of %s is not %s", key, owner_.c_str(), type));
    return &*found;
  }

  const Json& map_;
  std::string owner_;
};

KernelMetadata read_kernel(const Json& map) {
  const std::string name = Fields(map, "a kernel").require(&Fields::text, ".name");
  const Fields fields(map, "kernel " + name);
  KernelMetadata kernel{.name = name,
                        .symbol = fields.text(".symbol").value_or(name + ".kd"),
                        .kind = fields.text(".kind").value_or("normal"),
                        .sgprs = fields.number(".sgpr_count"),
                        .vgprs = fields.number(".vgpr_count"),
                        .agprs = fields.number(".agpr_count"),
                        .sgpr_spills = fields.number(".sgpr_spill_count"),
                        .vgpr_spills = fields.number(".vgpr_spill_count"),
                        .group_segment_size = fields.number(".group_segment_fixed_size"),
                        .private_segment_size = fields.number(".private_segment_fixed_size"),
                        .kernarg_segment_size = fields.number(".kernarg_segment_size"),
                        .kernarg_segment_alignment = fields.number(".kernarg_segment_align"),
                        .wave_size = fields.number(".wavefront_size"),
                        .max_threads = fields.number(".max_flat_workgroup_size"),
                        .uses_dynamic_stack = fields.flag(".uses_dynamic_stack")};

  const std::string owner = "an argument of kernel " + name;
  for (const Json& entry : fields.list(".args")) {
    const Fields each(entry, owner);
    const KernelArgument& argument = kernel.arguments.emplace_back(KernelArgument{
        each.require(&Fields::text, ".value_kind"), each.require(&Fields::number, ".offset"),
        each.require(&Fields::number, ".size")});
    if (std::uint64_t{argument.offset} + argument.size >
        kernel.kernarg_segment_size.value_or(UINT32_MAX))
      malformed(owner + " lies outside the kernarg segment");
  }
  return kernel;
}

} // namespace

std::vector<KernelMetadata> read_kernel_metadata(const ElfFile& file) {
  if (const int version = code_object_version(file); version < 3)
    fail("the code object has version %d, whose metadata is not MessagePack", version);
  std::vector<KernelMetadata> kernels;
  bool has_note = false;
  // Each object file that was linked, and each partition of LTO, brings a note of its own.
  for (const ElfFile::Note& note : file.notes()) {
    if (note.owner != "AMDGPU" || note.type != kMetadataNote)
      continue;
    has_note = true;
    const auto* begin = reinterpret_cast<const std::uint8_t*>(note.bytes.data());
    const auto* end = begin + note.bytes.size();
    NestingCheck check;
    Json::sax_parse(begin, end, &check, Json::input_format_t::msgpack);
    const Json document = Json::from_msgpack(begin, end);
    const Fields fields(document, "the note");
    for (const Json& kernel : fields.list("amdhsa.kernels"))
      kernels.push_back(read_kernel(kernel));
  }
  if (!has_note)
    fail("the code object has no note with its kernels' metadata");
  return kernels;
}

} // namespace offcheck::hsa
