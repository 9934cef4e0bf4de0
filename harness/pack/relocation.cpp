#include "pack/relocation.h"

#include "base/text.h"

#include <cctype>

namespace offcheck {
namespace {

struct Change {
  std::string_view from;
  std::string_view to;
};

bool continues_a_name(std::string_view rest) {
  return !rest.empty() && (std::isalnum(static_cast<unsigned char>(rest.front())) ||
                           rest.front() == '_' || rest.front() == '-');
}

// In one pass, and by the longest match, as any of the paths may lie inside another.
std::string translated(std::string_view text, const std::vector<Change>& changes) {
  std::string result;
  for (size_t slash = 0; (slash = text.find('/')) != std::string_view::npos;) {
    result += text.substr(0, slash);
    text.remove_prefix(slash);
    Change best{"/", "/"};
    for (const Change& change : changes)
      if (change.from.size() > best.from.size() && text.starts_with(change.from) &&
          !continues_a_name(text.substr(change.from.size())))
        best = change;
    result += best.to;
    text.remove_prefix(best.from.size());
  }
  return result += text;
}

} // namespace

Relocation::Relocation(Places built, Places here)
    : built_(std::move(built)), here_(std::move(here)), padded_(here_.folder) {
  if (padded_.size() < built_.folder.size())
    padded_.resize(built_.folder.size(), '/');
}

std::string Relocation::to_here(std::string_view text) const {
  return translated(text, {{built_.folder, here_.folder},
                           {padded_, here_.folder},
                           {here_.folder, here_.folder},
                           {built_.root, here_.root},
                           {here_.root, here_.root}});
}

std::string Relocation::to_built(std::string_view text) const {
  return translated(text, {{here_.folder, built_.folder},
                           {padded_, built_.folder},
                           {built_.folder, built_.folder},
                           {here_.root, built_.root},
                           {built_.root, built_.root}});
}

std::optional<std::string> Relocation::file_for_here(std::string_view bytes) const {
  if (bytes.find('\0') == std::string_view::npos)
    return to_here(bytes);
  if (padded_.size() > built_.folder.size() && contains(bytes, built_.folder))
    return std::nullopt;
  return replace_all(std::string(bytes), built_.folder, padded_);
}

} // namespace offcheck
