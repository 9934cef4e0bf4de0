#include "diagnostics/source_names.h"

#include "diagnostics/error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <cxxabi.h>
#include <optional>

namespace offcheck {
namespace {

using Fields = std::array<std::string_view, 4>;

/// Splits ";a;b;line;column;;" from the right, as `a` may be a path that holds semicolons.
std::optional<Fields> split(const char* packed) {
  std::string_view rest = packed ? packed : "";
  if (rest.size() < 3 || !rest.starts_with(';') || !rest.ends_with(";;"))
    return std::nullopt;
  rest = rest.substr(1, rest.size() - 3);
  Fields fields;
  for (std::size_t index = fields.size() - 1; index > 0; --index) {
    std::size_t separator = rest.rfind(';');
    if (separator == std::string_view::npos)
      return std::nullopt;
    fields[index] = rest.substr(separator + 1);
    rest = rest.substr(0, separator);
  }
  fields[0] = rest;
  return fields;
}

/// Whether the text ends like the name of a Fortran file: .f, .for, .F90 and so on.
bool is_fortran_source(std::string_view text) {
  const std::size_t dot = text.rfind('.');
  const std::string_view ending = dot == std::string_view::npos ? "" : text.substr(dot + 1);
  return (ending.starts_with('f') || ending.starts_with('F')) &&
         (ending.size() == 1 || ending.size() == 3);
}

std::optional<unsigned> whole_number(std::string_view text) {
  unsigned value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size())
    return std::nullopt;
  return value;
}

std::optional<std::string> cpp_name(std::string_view symbol) {
  // Without the prefix, a function called `f` would be taken for the type float.
  char* text = symbol.starts_with("_Z")
                   ? ::abi::__cxa_demangle(std::string(symbol).c_str(), nullptr, nullptr, nullptr)
                   : nullptr;
  if (!text)
    return std::nullopt;
  std::string name = text;
  std::free(text);
  return name;
}

/// flang puts a capital before each scope's name, which is in lower case: _QMmoduleFhostPinner.
std::optional<std::string> flang_name(std::string_view symbol) {
  if (!symbol.starts_with("_Q"))
    return std::nullopt;
  std::string name;
  for (std::string_view rest = symbol.substr(2); !rest.empty();) {
    const std::string_view part = rest.substr(1, rest.find_first_of("MSFP", 1) - 1);
    if (rest.find_first_of("MSFP") != 0 ||
        std::ranges::any_of(part, [](char letter) { return letter >= 'A' && letter <= 'Z'; }))
      return std::nullopt;
    if (!part.empty())
      name.append(name.empty() ? "" : "::").append(part);
    rest.remove_prefix(1 + part.size());
  }
  return name.empty() ? std::nullopt : std::optional(name);
}

std::optional<std::string> gfortran_name(std::string_view symbol) {
  constexpr std::string_view kInModule = "_MOD_";
  const std::size_t middle = symbol.find(kInModule, 3);
  if (!symbol.starts_with("__") || middle == std::string_view::npos)
    return std::nullopt;
  return std::string(symbol.substr(2, middle - 2))
      .append("::")
      .append(symbol.substr(middle + kInModule.size()));
}

/// __omp_offloading_DEVICE_FILE_FUNCTION_lLINE, and then a count if the line has several regions.
std::optional<KernelName> llvm_region_name(std::string_view rest) {
  constexpr std::string_view kPrefix = "__omp_offloading_";
  if (!rest.starts_with(kPrefix))
    return std::nullopt;
  rest.remove_prefix(kPrefix.size());
  for (int field = 0; field < 2; ++field) {
    const std::size_t end = rest.find('_');
    if (end == std::string_view::npos)
      return std::nullopt;
    rest.remove_prefix(end + 1);
  }
  const std::size_t mark = rest.rfind("_l");
  if (mark == std::string_view::npos || mark == 0)
    return std::nullopt;
  const std::string_view tail = rest.substr(mark + 2);
  const std::optional<unsigned> line = whole_number(tail.substr(0, tail.find_first_of("_.")));
  if (!line)
    return std::nullopt;
  return KernelName{function_name(rest.substr(0, mark)), *line};
}

} // namespace

std::string describe_location(const abi::Ident* location) {
  std::optional<Fields> fields = split(location ? location->source : nullptr);
  if (!fields || (*fields)[0] == "unknown")
    return {};
  // flang puts this where the file should be.
  if ((*fields)[0] == "FIRModule")
    return std::string("line ").append((*fields)[2]);
  std::string text = std::string((*fields)[0]).append(":").append((*fields)[2]);
  return (*fields)[3] == "0" ? text : text.append(":").append((*fields)[3]);
}

std::string describe_storage(const char* name, std::uintptr_t address, std::size_t size) {
  std::string extent = format("%zu bytes at %#zx", size, address);
  const std::string text = parse_item_name(name).text;
  return text.empty() ? extent : "'" + text + "' (" + extent + ")";
}

// clang writes ";text;file;…" and flang ";file;text;…"; a global's name comes bare.
ItemName parse_item_name(const char* name) {
  // For a variable of an included file, flang writes out its own notation for the place instead.
  if (name && std::string_view(name).find("loc(fused") != std::string_view::npos)
    return {"", "", 0};
  const std::optional<Fields> fields = split(name);
  if (!fields)
    return {name ? name : "", "", 0};
  // A C member may look like a Fortran file, as in `s.foo`, but a Fortran variable has no dot.
  const bool file_first =
      is_fortran_source((*fields)[0]) && (*fields)[1].find('.') == std::string_view::npos;
  const auto known = [](std::string_view field) { return field == "unknown" ? "" : field; };
  return {std::string(known((*fields)[file_first ? 1 : 0])),
          std::string(known((*fields)[file_first ? 0 : 1])),
          whole_number((*fields)[2]).value_or(0)};
}

std::string describe_declaration(const char* name) {
  const ItemName item = parse_item_name(name);
  return item.file.empty() || item.line == 0 ? "" : format("%s:%u", item.file.c_str(), item.line);
}

std::string function_name(std::string_view symbol) {
  if (symbol == "_QQmain" || symbol == "MAIN__")
    return "the main program";
  for (auto* read : {cpp_name, flang_name, gfortran_name})
    if (std::optional<std::string> name = read(symbol))
      return *name;
  return std::string(symbol);
}

KernelName parse_kernel_name(std::string_view symbol) {
  if (std::optional<KernelName> name = llvm_region_name(symbol))
    return *name;
  return {function_name(symbol.substr(0, symbol.find("._omp_fn."))), 0};
}

std::optional<KernelName> region_of(std::string_view symbol) {
  if (KernelName name = parse_kernel_name(symbol); name.line != 0)
    return name;
  for (std::string_view mark : {".omp_outlined", "..omp_par", "._omp_fn."})
    if (const std::size_t end = symbol.find(mark); end != std::string_view::npos && end != 0)
      return KernelName{function_name(symbol.substr(0, end))};
  return std::nullopt;
}

std::string describe_function(std::string_view symbol) {
  if (const std::optional<KernelName> region = region_of(symbol))
    return "a region of " + region->function;
  return symbol.empty() ? "an unknown function" : function_name(symbol);
}

std::string describe_kernel(std::string_view symbol) {
  auto [text, line] = parse_kernel_name(symbol);
  if (line != 0)
    text += format(", line %u", line);
  return text == symbol ? text : text.append(" [").append(symbol).append("]");
}

} // namespace offcheck
