#include "pack/archive_file.h"

#include "base/error.h"
#include "base/installation.h"
#include "base/json.h"
#include "process/supervise.h"

#include <fmt/format.h>

namespace offcheck {

static fs::path writer() {
  return installation::libexec() / "write-archive";
}

ArchiveFile::ArchiveFile(const fs::path& given) {
  const std::string name = given.filename();
  const char* remedy = "Give -o a name such as tests.tar.xz or tests.tar.gz.";
  if (contains(Words{".zip", ".zst", ".7z", ".lz4"}, given.extension().native()))
    throw Error(fmt::format("an archive cannot be written as {}", given.extension().string()),
                remedy);
  path_ = checked_output_path(given);
  if (path_.empty())
    throw Error("pack needs a file to write", remedy);
  if (find_program(writer()).empty())
    throw Error(writer().string() + " is missing",
                "Install libarchive (on Debian: libarchive-dev) and build offcheck again.");

  // The folder must not take the archive's own name.
  folder_name_ = name + "-unpacked";
  for (const auto& [ending, compression] :
       {std::pair<std::string_view, const char*>{".tar.xz", "xz"},
        {".txz", "xz"},
        {".tar.gz", "gzip"},
        {".tgz", "gzip"},
        {".gz", "gzip"},
        {".tar.bz2", "bzip2"},
        {".bz2", "bzip2"},
        {".tar", "none"}}) {
    if (!name.ends_with(ending))
      continue;
    compression_ = compression;
    if (!name.starts_with("."))
      folder_name_ = name.substr(0, name.size() - ending.size());
    break;
  }
  // Programs could not be run from a path with one of these.
  folder_name_ = valid_utf8(replace_all(replace_all(folder_name_, ":", "-"), ";", "-"));
}

size_t ArchiveFile::write(const fs::path& folder, const fs::path& scratch) const {
  const fs::path draft = scratch / "archive";
  const Ending ending = supervise({.arguments = {writer(), folder, draft, compression_}});
  if (!ending.status.succeeded())
    throw Error(fmt::format("cannot write the archive: its writer {}: {}", ending.status.describe(),
                            trim(ending.err.text(kRecordedBytes))),
                "Set TMPDIR to a folder that has free space.");
  const std::string bytes = read_file(draft);
  replace_file(path_, bytes, Durability::SurvivesPowerLoss);
  return bytes.size();
}

} // namespace offcheck
