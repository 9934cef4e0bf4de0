#pragma once

#include <string>

namespace offcheck {

// Standard output, with a progress bar at its foot when it is a terminal.
class StatusLine {
public:
  StatusLine();
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { hide(); }

  bool is_terminal() const { return is_terminal_; }

  // Prints lines above the bar.
  void print(const std::string& text);

  void show(size_t done, size_t total, const std::string& note);
  void hide();

private:
  bool is_terminal_;
  std::string bar_;
};

} // namespace offcheck
