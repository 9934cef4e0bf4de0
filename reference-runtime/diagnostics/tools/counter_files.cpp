#include "diagnostics/tools/counter_files.h"

#include "diagnostics/error.h"
#include "diagnostics/tools/device_counters.h"
#include "diagnostics/tools/wording.h"

#include <algorithm>
#include <cerrno>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace offcheck {
namespace {

std::string host_name() {
  utsname system{};
  uname(&system);
  return system.nodename;
}

std::string temporary_folder() {
  const char* folder = std::getenv("TMPDIR");
  if (!folder || !*folder)
    fail("the name of the file has %%t, but TMPDIR is not set");
  return folder;
}

void write_file(const std::string& path, bool appends, std::string_view bytes) {
  for (std::size_t slash = path.find('/', 1); slash != std::string::npos;
       slash = path.find('/', slash + 1))
    mkdir(path.substr(0, slash).c_str(), 0777);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "ae"),
                                                             std::fclose);
  // Processes may share the file. One that cannot be locked or emptied, as /dev/null, is still
  // used.
  if (file) {
    flock(fileno(file.get()), LOCK_EX);
    if (!appends && ftruncate(fileno(file.get()), 0) != 0 && errno != EINVAL)
      fail("cannot empty '%s': %s", path.c_str(), std::strerror(errno));
  }
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0)
    fail("cannot write '%s': %s", path.c_str(), std::strerror(errno));
}

class CounterWriter final : public Observer {
public:
  void image_finished(const ImageEvent& event) override {
    try {
      if (const std::optional<Profile> profile = read_counters(event))
        write(*profile, target_triple(event.device.description()));
    } catch (const Error& error) {
      report("warning", format("device %d", event.device.number()),
             format("the profile counters of an image are lost: %s", error.what()));
    }
  }

private:
  void write(const Profile& profile, std::string_view target) {
    const char* chosen = std::getenv("LLVM_PROFILE_FILE");
    std::string pattern = chosen && *chosen ? chosen : profile.file_pattern;
    if (pattern.empty())
      pattern = "default.profraw";
    CounterFile file = name_counter_file(pattern, target, profile.signature());

    std::lock_guard lock(mutex_);
    // Libraries that were instrumented in different ways cannot share a file.
    if (versions_.contains(file.path) && versions_[file.path] != profile.version)
      file = name_counter_file(pattern,
                               format("%s.%" PRIx64, std::string(target).c_str(), profile.version),
                               profile.signature());
    const bool is_first = versions_.emplace(file.path, profile.version).second;
    write_file(file.path, file.accumulates || !is_first, encode(profile));
  }

  std::mutex mutex_;
  /// Of the files that this process has written.
  std::map<std::string, std::uint64_t> versions_;
};

} // namespace

CounterFile name_counter_file(std::string_view pattern, std::string_view target,
                              std::uint64_t signature) {
  CounterFile file;
  for (std::size_t index = 0; index < pattern.size(); ++index) {
    if (pattern[index] != '%') {
      file.path += pattern[index];
      continue;
    }
    // %Nm asks for a pool of N files, of which one is enough.
    index = std::min(pattern.find_first_not_of("0123456789", index + 1), pattern.size());
    const char letter = index < pattern.size() ? pattern[index] : '\0';
    if (letter == 'p')
      file.path += std::to_string(getpid());
    else if (letter == 'h')
      file.path += host_name();
    else if (letter == 't')
      file.path += temporary_folder() + "/";
    else if (letter == 'm' || letter == 'b')
      file.path += std::to_string(signature) + (letter == 'm' ? "_0" : "");
    file.accumulates |= letter == 'm';
  }
  if (file.path != "/dev/null")
    file.path.insert(file.path.rfind('/') + 1, std::string(target) + ".");
  return file;
}

void start_counter_files() {
  add_observer(*new CounterWriter);
}

} // namespace offcheck
