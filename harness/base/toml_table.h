#pragma once

#include "base/files.h"
#include "base/text.h"

#include <memory>
#include <vector>

namespace offcheck {

// A table of a TOML file, read strictly. Whatever is wrong throws an Error with file and line.
class TomlTable {
public:
  // The file's top level, whose `schema` key must be `schema`.
  static TomlTable load(const fs::path& file, std::string_view schema);

  void allow_only(const Words& keys) const;
  bool has(const std::string& key) const;
  Words keys() const;

  // The key must be present.
  std::string text(const std::string& key) const;
  bool boolean(const std::string& key) const;

  // A missing key reads as empty.
  std::string text_or_empty(const std::string& key) const;
  Words list(const std::string& key) const;
  Words text_or_list(const std::string& key) const;
  TomlTable table(const std::string& key) const;
  std::vector<TomlTable> tables(const std::string& key) const;

  // "FILE:LINE" of the key, or of the table if it lacks the key.
  std::string place(const std::string& key) const;
  [[noreturn]] void fail(const std::string& key, const std::string& cause,
                         const std::string& remedy) const;

private:
  struct State;
  explicit TomlTable(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  [[noreturn]] void fail_type(const std::string& key, const std::string& type,
                              const std::string& example) const;

  std::shared_ptr<const State> state_;
};

} // namespace offcheck
