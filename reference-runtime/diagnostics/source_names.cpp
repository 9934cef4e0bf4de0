#include "diagnostics/source_names.h"

#include "diagnostics/error.h"

#include <array>
#include <optional>
#include <string_view>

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

/// clang writes ";text;file;…" and flang ";file;text;…"; a global's name comes bare.
std::string_view variable_text(const char* name) {
  std::optional<Fields> fields = split(name);
  if (!fields)
    return name ? name : "";
  // A C member may look like a Fortran file, as in `s.foo`, but a Fortran variable has no dot.
  const bool file_first =
      is_fortran_source((*fields)[0]) && (*fields)[1].find('.') == std::string_view::npos;
  std::string_view text = (*fields)[file_first ? 1 : 0];
  return text == "unknown" ? "" : text;
}

} // namespace

std::string describe_location(const abi::Ident* location) {
  std::optional<Fields> fields = split(location ? location->source : nullptr);
  if (!fields || (*fields)[0] == "unknown")
    return {};
  return std::string((*fields)[0])
      .append(":")
      .append((*fields)[2])
      .append(":")
      .append((*fields)[3]);
}

std::string describe_storage(const char* name, std::uintptr_t address, std::size_t size) {
  std::string extent = format("%zu bytes at %#zx", size, address);
  std::string_view text = variable_text(name);
  return text.empty() ? extent : "'" + std::string(text) + "' (" + extent + ")";
}

} // namespace offcheck
