// Where findings go: to standard error, and to a file that is whole after each, since the program
// may abort at any time. results-schema/check.schema.json describes the file.
#pragma once

#include "diagnostics/checks/finding.h"

#include <mutex>
#include <set>

namespace offcheck {

class Findings {
public:
  /// With no path there is no file. Throws Error if it cannot be written.
  explicit Findings(const std::string& path);

  /// Says it, unless the like has been said. An error ends the program.
  void add(const Finding& finding);
  /// For what is reported elsewhere.
  void add_to_file(const Finding& finding);
  /// Says once what cannot be looked for.
  void add_limit(const std::string& text);
  void finish();

private:
  /// Gives the reason if it could not.
  std::string write_file() const;
  void update_file();

  std::string path_;
  int process_;

  std::mutex mutex_;
  std::set<std::string> said_;
  std::vector<std::string> findings_, limits_; ///< As JSON.
  bool is_complete_ = false;
  bool has_failed_ = false;
};

} // namespace offcheck
