#include "gpus/slots.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

namespace offcheck {

constexpr useconds_t kPause = 5000;

// Empty if another process holds it. A file system without locks sets no limit.
static Descriptor lock(const fs::path& file, int how) {
  Descriptor fd = open_file(file, O_RDWR | O_CREAT);
  if (!fd)
    throw_cannot_write(file);
  while (flock(fd.get(), how) != 0) {
    if (errno == EWOULDBLOCK)
      return Descriptor();
    if (errno != EINTR)
      break;
  }
  return fd;
}

GpuSlots::GpuSlots(fs::path folder, std::vector<int> gpus, int per_gpu)
    : folder_(std::move(folder)), gpus_(std::move(gpus)), per_gpu_(per_gpu) {
  fs::create_directories(folder_);
}

fs::path GpuSlots::file(int gpu, const std::string& what) const {
  return folder_ / fmt::format("{}.{}", gpu, what);
}

Descriptor GpuSlots::try_slot(int gpu, int slot) const {
  // Held meanwhile, so that a slot is never taken behind the back of one who closes the GPU.
  const Descriptor open = lock(file(gpu, "closed"), LOCK_SH | LOCK_NB);
  if (!open || fs::exists(file(gpu, "retired")))
    return Descriptor();
  return lock(file(gpu, std::to_string(slot)), LOCK_EX | LOCK_NB);
}

GpuSlots::Lease GpuSlots::take_one(size_t seed) const {
  const Descriptor queue = lock(folder_ / "queue", LOCK_EX);
  Lease lease;
  for (std::vector<int> gpus; !(gpus = in_use()).empty(); usleep(kPause)) {
    for (int slot = 0; slot < per_gpu_; ++slot) {
      for (size_t i = 0; i < gpus.size(); ++i) {
        const int gpu = gpus[(seed % gpus.size() + i) % gpus.size()];
        if (Descriptor taken = try_slot(gpu, slot)) {
          lease.gpus = {gpu};
          lease.locks.push_back(std::move(taken));
          return lease;
        }
      }
    }
  }
  return lease;
}

GpuSlots::Lease GpuSlots::take_all(size_t least) const {
  const Descriptor queue = lock(folder_ / "queue", LOCK_EX);
  for (;; usleep(kPause)) {
    Lease lease{in_use(), {}};
    if (lease.gpus.size() < least)
      return {};
    for (int gpu : lease.gpus) {
      Descriptor taken;
      for (int slot = 0; slot < per_gpu_ && !taken; ++slot)
        taken = try_slot(gpu, slot);
      if (taken)
        lease.locks.push_back(std::move(taken));
    }
    if (lease.locks.size() == lease.gpus.size())
      return lease;
  }
}

Descriptor GpuSlots::close(int gpu) const {
  Descriptor closed = lock(file(gpu, "closed"), LOCK_EX);
  for (int slot = 0; slot < per_gpu_; ++slot)
    lock(file(gpu, std::to_string(slot)), LOCK_EX);
  return closed;
}

bool GpuSlots::is_closed(int gpu) const {
  return !lock(file(gpu, "closed"), LOCK_SH | LOCK_NB) || fs::exists(file(gpu, "retired"));
}

void GpuSlots::retire(int gpu) const {
  write_file(file(gpu, "retired"), "");
}

std::vector<int> GpuSlots::in_use() const {
  std::vector<int> gpus = gpus_;
  std::erase_if(gpus, [&](int gpu) { return fs::exists(file(gpu, "retired")); });
  return gpus;
}

bool GpuSlots::is_first_to_hang(int gpu) const {
  return static_cast<bool>(open_file(file(gpu, "hung"), O_WRONLY | O_CREAT | O_EXCL));
}

void GpuSlots::note_that_it_works(int gpu) const {
  unlink(file(gpu, "hung").c_str());
}

} // namespace offcheck
