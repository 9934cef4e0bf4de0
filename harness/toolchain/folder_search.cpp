#include "toolchain/folder_search.h"

#include "base/error.h"
#include "base/toml_table.h"

#include <fmt/format.h>

namespace offcheck {

FolderSearch read_folder_search(const TomlTable& table) {
  table.allow_only({"description", "variables", "program", "defaults", "files", "remedy"});
  FolderSearch search{
      table.text("description"), table.list("variables"), table.text_or_empty("program"),
      table.list("defaults"),    table.list("files"),     table.text("remedy")};
  if (search.variables.empty() && search.program.empty() && search.defaults.empty())
    table.fail("defaults", "the folder is looked for nowhere",
               "Give it variables, a program or defaults.");
  return search;
}

// Empty if there is nothing.
static std::string what_is_wrong(const fs::path& folder, const Words& files) {
  std::error_code error;
  if (!fs::is_directory(folder, error))
    return "is not a folder";
  for (const std::string& file : files)
    if (!fs::exists(folder / file, error))
      return "has no " + file;
  return {};
}

fs::path find_folder(const FolderSearch& search, const std::string& device) {
  const std::string need = fmt::format("the device {} needs {}", device, search.description);
  const Environment environment = current_environment();
  Words tried;
  for (const std::string& variable : search.variables) {
    const std::string folder = value_of(environment, variable);
    if (folder.empty()) {
      tried.push_back(variable + " is not set");
      continue;
    }
    if (const std::string wrong = what_is_wrong(folder, search.files); !wrong.empty())
      throw Error(fmt::format("{}, but {} names {}, which {}", need, variable, folder, wrong),
                  search.remedy);
    return fs::absolute(folder).lexically_normal();
  }

  std::vector<fs::path> candidates;
  if (!search.program.empty()) {
    if (const fs::path program = find_program(search.program); program.empty())
      tried.push_back(search.program + " is not on PATH");
    else
      candidates.push_back(fs::canonical(program).parent_path().parent_path());
  }
  candidates.insert(candidates.end(), search.defaults.begin(), search.defaults.end());
  for (const fs::path& folder : candidates) {
    const std::string wrong = what_is_wrong(folder, search.files);
    if (wrong.empty())
      return folder;
    tried.push_back(folder.string() + " " + wrong);
  }
  throw Error(fmt::format("{}, which was not found: {}", need, join(tried, ", ")), search.remedy);
}

} // namespace offcheck
