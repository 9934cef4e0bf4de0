#include "toolchain/compiler_arguments.h"

#include "toolchain/language.h"

#include <algorithm>

namespace offcheck {

using Kind = Argument::Kind;

static bool is_linker_option(const std::string& word) {
  for (const char* prefix : {"-l", "-L", "-Wl,", "-Xlinker", "-Xoffload-linker", "-fuse-ld="})
    if (word.starts_with(prefix))
      return true;
  return contains(Words{"-shared", "-static", "-rdynamic", "-pie", "-no-pie", "-z", "-u"}, word);
}

static bool takes_next_word(const std::string& word) {
  static const Words options =
      split("-o -I -D -U -L -l -J -B -x -z -u -include -imacros -isystem -iquote -idirafter "
            "-isysroot -module-dir -MF -MT -MQ -mllvm -mmlir -target",
            " ");
  return contains(options, word) || word.starts_with("-X");
}

static Kind kind_of(const std::string& word) {
  if (word.starts_with("@"))
    return Kind::Option;
  if (!word.starts_with("-"))
    return language_of(word).empty() ? Kind::LinkerInput : Kind::Source;
  if (word.starts_with("-o") && !word.starts_with("-openmp"))
    return Kind::Output;
  return is_linker_option(word) ? Kind::LinkerOption : Kind::Option;
}

// The value of an option that is written either as "-xVALUE" or as "-x VALUE".
static std::string option_value(const Argument& item, std::string_view option) {
  return item.words.size() == 2 ? item.words[1] : item.words[0].substr(option.size());
}

CompilerArguments::CompilerArguments(const Words& words) {
  for (size_t i = 0; i < words.size(); ++i) {
    items_.push_back({kind_of(words[i]), {words[i]}});
    if (takes_next_word(words[i]) && i + 1 < words.size())
      items_.back().words.push_back(words[++i]);
  }
}

Words CompilerArguments::sources() const {
  Words files;
  for (const Argument& item : items_)
    if (item.kind == Kind::Source)
      files.push_back(item.words[0]);
  return files;
}

Words CompilerArguments::include_folders() const {
  Words folders;
  for (const Argument& item : items_)
    for (const char* option : {"-I", "-iquote", "-isystem"})
      if (item.words[0].starts_with(option))
        folders.push_back(option_value(item, option));
  return folders;
}

std::string CompilerArguments::output() const {
  std::string file;
  for (const Argument& item : items_)
    if (item.kind == Kind::Output)
      file = option_value(item, "-o");
  return file;
}

bool CompilerArguments::has_any(const Words& options) const {
  return std::any_of(items_.begin(), items_.end(),
                     [&](const Argument& item) { return contains(options, item.words[0]); });
}

bool CompilerArguments::makes_code() const {
  return !has_any({"-E", "-M", "-MM", "-fsyntax-only", "--version", "--help"});
}

bool CompilerArguments::links() const {
  return makes_code() && !has_any({"-c", "-S"});
}

bool CompilerArguments::makes_program() const {
  return links() && !has_any({"-shared", "-r"});
}

// Where in the item's last word a path begins, if it holds one.
static std::optional<size_t> path_offset(const Argument& item) {
  if (item.kind == Kind::Source || item.kind == Kind::LinkerInput)
    return 0;
  for (std::string_view option : {"-I", "-L", "-B", "@", "-isystem", "-iquote", "-idirafter",
                                  "-include", "-imacros", "-Xoffload-linker", "--sysroot="})
    if (item.words[0].starts_with(option))
      return item.words.size() == 2 ? 0 : option.size();
  return std::nullopt;
}

Words CompilerArguments::anchored_at(const fs::path& folder) const {
  Words words;
  for (const Argument& item : items_) {
    append(words, item.words);
    std::optional<size_t> offset = path_offset(item);
    if (!offset || *offset == words.back().size())
      continue;
    fs::path path = folder / words.back().substr(*offset);
    if (std::error_code error; fs::exists(path, error))
      words.back().replace(*offset, std::string::npos, path);
  }
  return words;
}

} // namespace offcheck
