#include "diagnostics/checks/finding_json.h"

#include "diagnostics/json_text.h"
#include "diagnostics/source_names.h"

#include <dlfcn.h>

namespace offcheck {
namespace {

/// What is empty, or a line of 0, is left out.
class Object {
public:
  Object& json(const char* key, const std::string& value) {
    if (value != "{}")
      members_ += format("%s\"%s\": %s", members_.empty() ? "" : ", ", key, value.c_str());
    return *this;
  }
  Object& text(const char* key, std::string_view value) {
    return value.empty() ? *this : json(key, json_string(value));
  }
  Object& number(const char* key, std::uint64_t value) { return json(key, std::to_string(value)); }
  Object& line(std::uint64_t value) { return value == 0 ? *this : number("line", value); }
  std::string done() const { return "{" + members_ + "}"; }

private:
  std::string members_;
};

std::string place_json(const CodePlace& place) {
  return Object().text("function", place.function).text("file", place.file).line(place.line).done();
}

/// From any of the forms that describe_location gives.
CodePlace parse_location(std::string location) {
  if (location.starts_with("line ") && location.find(':') == std::string::npos)
    return {"", "", std::strtoul(&location[5], nullptr, 10)};
  std::uint64_t line = 0;
  for (int field = 0; field < 2; ++field) {
    const std::size_t colon = location.find_last_not_of("0123456789");
    if (colon == std::string::npos || location[colon] != ':')
      break;
    line = std::strtoul(&location[colon + 1], nullptr, 10);
    location.resize(colon);
  }
  return {"", location, line};
}

const void* module_of(Address code) {
  Dl_info info{};
  return dladdr(pointer_to(code), &info) != 0 ? info.dli_fbase : nullptr;
}

CodePlace place_of(const Site& site) {
  if (const abi::Ident ident{0, 0, {}, site.location}; site.location)
    return parse_location(describe_location(&ident));
  const void* runtime = module_of(reinterpret_cast<Address>(&module_of));
  for (Address code : site.caller ? Stack{site.caller} : site.stack) {
    if (module_of(code) != runtime) {
      const SourceFrame frame = symbolise(code).front();
      return {"", frame.file, frame.line};
    }
  }
  return {};
}

std::string variable_json(const Record& record) {
  constexpr std::array kStorage = {"routine", "mapped", "private", "global", "associated"};
  const ItemName name = parse_item_name(record.name);
  return Object()
      .text("name", record.origin == Origin::Global ? function_name(name.text) : name.text)
      .text("storage", kStorage[static_cast<std::size_t>(record.origin)])
      .number("bytes", record.size)
      .json("declared_at", place_json({"", name.file, name.line}))
      .json("made_at", place_json(place_of(record.made)))
      .done();
}

std::string access_json(const DeviceAccess& access, const std::optional<Record>& variable) {
  const auto axes = [](const std::array<std::uint32_t, 3>& id) {
    return format("[%u, %u, %u]", id[0], id[1], id[2]);
  };
  Object object;
  if (variable)
    object.number("offset", access.address - variable->address);
  object.number("bytes", access.size)
      .json("block", axes(access.block))
      .json("thread", axes(access.thread))
      .json("at", place_json(access.place));
  if (access.kind == DeviceAccess::Kind::UnwrittenUse)
    object.json("used_at", place_json(access.use));
  return object.done();
}

} // namespace

std::string to_json(const Finding& finding) {
  constexpr std::array kKinds = {"unwritten-data", "heap-overrun", "stale-copy", "dropped-results",
                                 "device-fault"};
  Object object;
  object.text("kind", kKinds[static_cast<std::size_t>(finding.kind)])
      .text("severity", finding.is_error ? "error" : "warning")
      .number("device", finding.device)
      .json("construct", place_json(parse_location(finding.location)));
  if (finding.variable)
    object.json("variable", variable_json(*finding.variable));
  if (!finding.kernel.empty()) {
    const KernelName name = parse_kernel_name(finding.kernel);
    object.json("kernel", Object()
                              .text("symbol", finding.kernel)
                              .text("function", name.function)
                              .line(name.line)
                              .done());
  }
  if (finding.access)
    object.json("access", access_json(*finding.access, finding.variable));
  return object.text("message", finding.message).text("hint", finding.hint).done();
}

} // namespace offcheck
