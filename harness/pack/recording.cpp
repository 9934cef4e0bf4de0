#include "pack/recording.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/json_fields.h"

#include <cctype>

namespace offcheck {

OFFCHECK_JSON_FIELDS(FileChange, path, kind, contents)
OFFCHECK_JSON_FIELDS(Request, kind, arguments, folder, merged, input, repeats)
OFFCHECK_JSON_FIELDS(RecordedCommand, request, conditions, exit_status, signal, output, errors,
                     changes, steps, outside)
OFFCHECK_JSON_FIELDS(Recording, folder, root, tools, named, commands)

constexpr size_t kLabelLength = 60;

[[noreturn]] static void throw_damaged(const fs::path& file) {
  throw Error(file.string() + " is damaged", "Unpack the archive again.");
}

Recording RecordingStore::read() const {
  const fs::path file = folder_ / "recording.json";
  try {
    return read_json(file).get<Recording>();
  } catch (const Json::exception&) {
    throw_damaged(file);
  }
}

void RecordingStore::write(const Recording& recording) const {
  fs::create_directories(folder_);
  write_file(folder_ / "recording.json", to_text(recording, 1) + "\n");
}

std::string RecordingStore::load(const std::string& name) const {
  if (name.empty())
    return {};
  std::string bytes = read_file(folder_ / name);
  if (!name.starts_with(hash_bytes(bytes)))
    throw_damaged(folder_ / name);
  return bytes;
}

std::string RecordingStore::store(std::string_view bytes, std::string_view label) const {
  std::string name = hash_bytes(bytes) + "-";
  for (char letter : label.substr(label.size() - std::min(label.size(), kLabelLength)))
    name += std::isalnum(static_cast<unsigned char>(letter)) || letter == '.' ? letter : '_';
  fs::create_directories(folder_);
  replace_file(folder_ / name, bytes, Durability::Relaxed);
  return name;
}

} // namespace offcheck
