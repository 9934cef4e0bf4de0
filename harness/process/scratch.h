#pragma once

#include "base/files.h"

namespace offcheck {

// A private temporary folder, removed with this object.
//
// It takes the lowest free name of a series instead of a random one. Programs that hold the path
// of their own folder then stay the same from run to run, so the cache can serve them, and what a
// power cut left behind is cleared by the next run.
class Scratch {
public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const fs::path& path() const { return path_; }

private:
  bool claim();
  bool is_still_mine() const;

  fs::path path_;
  Descriptor lock_;
};

} // namespace offcheck
