// The libraries that are registered now. Registering loads nothing onto any device.
#pragma once

#include "devices/driver.h"
#include "images/library.h"

#include <atomic>
#include <mutex>

namespace offcheck {

/// What the images of `library` are built for, as in "NVIDIA GPUs and LLVM bitcode".
std::string describe_images(const Library& library);

class Registry {
public:
  using Handle = std::shared_ptr<const Library>;
  struct ImageCopy {
    std::span<const std::byte> original;
    std::vector<std::byte> bytes;
  };

  /// Changes whenever a library comes or goes.
  std::uint64_t version() const { return version_.load(std::memory_order_acquire); }

  void add(Library library);
  /// Null if there is no such library.
  Handle remove(Address key);

  std::vector<Handle> libraries() const;
  bool contains(const Handle& library) const;

  /// These two throw Error for a library that has no image for `driver` but a damaged one, which
  /// might have been it.
  bool has_image_for(const Driver& driver) const;
  /// The image that suits the device best. Empty if it can run none, or if another thread has
  /// unloaded the library.
  ImageCopy copy_image(const Handle& library, const Driver& driver, const Device& device) const;

private:
  mutable std::mutex mutex_;
  std::vector<Handle> libraries_;
  std::atomic<std::uint64_t> version_{1};
};

} // namespace offcheck
