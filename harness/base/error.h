#pragma once

#include <stdexcept>
#include <string>

namespace offcheck {

enum ExitStatus : int { kAsExpected = 0, kFailed = 1, kBadInput = 2 };

// Bad usage, input or set-up. The command prints it and exits with kBadInput.
class Error : public std::runtime_error {
public:
  Error(const std::string& cause, const std::string& remedy)
      : std::runtime_error(cause + "\n  " + remedy), cause_(cause) {}

  const char* cause() const { return cause_.what(); }

private:
  std::runtime_error cause_;
};

} // namespace offcheck
