#include "base/installation.h"

namespace offcheck::installation {

const fs::path& command() {
  static const fs::path path = fs::read_symlink("/proc/self/exe");
  return path;
}

static fs::path part(const char* name) {
  return command().parent_path().parent_path() / name / "offcheck";
}

fs::path lib() {
  return part("lib");
}

fs::path libexec() {
  return part("libexec");
}

fs::path share() {
  return part("share");
}

} // namespace offcheck::installation
