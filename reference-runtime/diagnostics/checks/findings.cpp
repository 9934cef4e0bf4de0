#include "diagnostics/checks/findings.h"

#include "diagnostics/checks/finding_json.h"
#include "diagnostics/faults/recent_launches.h"
#include "diagnostics/json_text.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <unistd.h>

namespace offcheck {
namespace {

constexpr std::string_view kProcessMark = "%p";

std::string as_list(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items)
    text += (text.empty() ? "\n    " : ",\n    ") + item;
  return "[" + text + (text.empty() ? "]" : "\n  ]");
}

/// The program may change its folder.
std::string from_root(const std::string& path) {
  const std::unique_ptr<char, void (*)(void*)> folder(getcwd(nullptr, 0), std::free);
  return path.empty() || path.starts_with('/') || !folder ? path : folder.get() + ("/" + path);
}

std::string for_process(std::string path, int process) {
  for (std::size_t at = 0; (at = path.find(kProcessMark, at)) != std::string::npos;)
    path.replace(at, kProcessMark.size(), std::to_string(process));
  return path;
}

} // namespace

Findings::Findings(const std::string& path)
    : path_(from_root(for_process(path, getpid()))), process_(getpid()) {
  if (const std::string problem = write_file(); !problem.empty())
    throw Error(problem);
}

std::string Findings::write_file() const {
  // A forked child leaves its parent's file alone.
  if (path_.empty() || getpid() != process_)
    return {};
  const std::string text =
      format(R"({
  "schema": "offcheck/check/1",
  "program": %s,
  "complete": %s,
  "limits": %s,
  "findings": %s
}
)",
             json_string(program_invocation_name).c_str(), is_complete_ ? "true" : "false",
             as_list(limits_).c_str(), as_list(findings_).c_str());
  std::FILE* file = std::fopen(path_.c_str(), "we");
  const bool is_written = file && std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (file && std::fclose(file) == 0 && is_written)
    return {};
  return format("cannot write the findings to '%s': %s", path_.c_str(), std::strerror(errno));
}

void Findings::update_file() {
  if (const std::string problem = write_file();
      !problem.empty() && !std::exchange(has_failed_, true))
    report("warning", "", problem);
}

void Findings::add_to_file(const Finding& finding) {
  const std::string json = path_.empty() ? "" : to_json(finding);
  std::lock_guard lock(mutex_);
  findings_.push_back(json);
  update_file();
}

void Findings::add(const Finding& finding) {
  // Of several threads' errors, the file gets the one that is printed.
  if (finding.is_error) {
    begin_fatal_report();
  } else if (std::lock_guard lock(mutex_); !said_.insert(identity_of(finding)).second) {
    return;
  }
  add_to_file(finding);
  const std::string text = finding.message + "\n  hint: " + finding.hint;
  if (finding.is_error) {
    // Held to the end, so that no other thread is half way through the file.
    const std::string launches = describe_recent_launches();
    std::lock_guard lock(mutex_);
    terminate_program(finding.location, text + launches);
  }
  report("warning", finding.location, text);
}

void Findings::add_limit(const std::string& text) {
  std::lock_guard lock(mutex_);
  if (!said_.insert(text).second)
    return;
  report("note", "", text);
  limits_.push_back(json_string(text));
  update_file();
}

void Findings::finish() {
  std::lock_guard lock(mutex_);
  is_complete_ = true;
  update_file();
}

} // namespace offcheck
