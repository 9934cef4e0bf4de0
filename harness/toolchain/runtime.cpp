#include "toolchain/runtime.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/installation.h"

#include <fmt/format.h>

namespace offcheck {

Runtime find_runtime(const Toolchain& toolchain, const std::string& choice) {
  Runtime runtime;
  runtime.name = choice;
  std::string remedy;
  if (choice == "reference") {
    runtime.folder = installation::lib();
    remedy = "Build the reference runtime, or use --runtime system.";
  } else if (choice == "system") {
    runtime.folder = toolchain.system_runtime;
    remedy = fmt::format("Install it, or correct [runtime] in {}.", toolchain.file.string());
  } else if (std::error_code error; fs::is_directory(choice, error)) {
    runtime.name = runtime.folder = fs::canonical(choice);
    remedy = "Give --runtime the folder that holds that file.";
  } else {
    throw Error(fmt::format("unknown runtime '{}'", choice),
                "Use reference, system, or a folder that holds the runtime library.");
  }
  if (runtime.folder.find_first_of(":;") != std::string::npos)
    throw Error(fmt::format("the runtime's folder {} has ':' or ';' in its path", runtime.folder),
                "LD_LIBRARY_PATH cannot name such a folder: move or rename it.");
  if (runtime.folder.empty() || toolchain.runtime_library.empty())
    return runtime;
  runtime.library = fs::path(runtime.folder) / toolchain.runtime_library;
  runtime.hash = hash_file(runtime.library);
  if (runtime.hash.empty())
    throw Error(fmt::format("there is no {} in {}, which programs built by {} need",
                            toolchain.runtime_library, runtime.folder, toolchain.name),
                remedy);
  return runtime;
}

void select_runtime(Environment& environment, const Runtime& runtime) {
  if (!runtime.folder.empty())
    prepend_to_list(environment, "LD_LIBRARY_PATH", runtime.folder);
}

bool belongs_to(const fs::path& loaded, const Runtime& runtime) {
  return runtime.folder.empty() || same_file(loaded, runtime.folder / loaded.filename());
}

} // namespace offcheck
