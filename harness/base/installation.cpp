#include "base/installation.h"

namespace offcheck::installation {

static const fs::path& executable() {
  static const fs::path path = fs::read_symlink("/proc/self/exe");
  return path;
}

bool is_packed() {
  return executable().filename() == kPackedLoader;
}

fs::path root() {
  return executable().parent_path().parent_path();
}

const fs::path& command() {
  static const fs::path path = is_packed() ? root() / "offcheck" : executable();
  return path;
}

static fs::path part(const char* name) {
  return root() / name / "offcheck";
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
