#include "process/scratch.h"

#include "base/environment.h"
#include "base/error.h"

#include <cstring>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace offcheck {

Scratch::Scratch() {
  std::string chosen = value_of(current_environment(), "TMPDIR");
  fs::path parent = fs::weakly_canonical(fs::absolute(chosen.empty() ? "/tmp" : chosen));
  for (int slot = 0; slot == 0 || !claim(); ++slot)
    path_ = parent / fmt::format("offcheck-{}-{}", geteuid(), slot);
  for (const auto& leftover : fs::directory_iterator(path_))
    remove_tree(leftover);
}

bool Scratch::claim() {
  bool created = mkdir(path_.c_str(), S_IRWXU) == 0;
  if (!created && errno != EEXIST)
    throw Error(fmt::format("cannot make a temporary folder in {}: {}",
                            path_.parent_path().string(), std::strerror(errno)),
                "Set TMPDIR to a folder that you can write to.");
  lock_ = open_file(path_, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
  if (!lock_)
    return false;
  // On a file system without locks, having made the folder is the only claim there is.
  bool locked = flock(lock_.get(), LOCK_EX | LOCK_NB) == 0 || (created && errno != EWOULDBLOCK);
  return locked && is_still_mine();
}

bool Scratch::is_still_mine() const {
  struct stat opened{};
  struct stat named{};
  return fstat(lock_.get(), &opened) == 0 && lstat(path_.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino && opened.st_uid == geteuid() &&
         (opened.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

Scratch::~Scratch() {
  if (is_still_mine())
    remove_tree(path_);
}

} // namespace offcheck
