#include "images/registry.h"

#include "devices/cuda/cubin.h"
#include "devices/hsa/target_id.h"
#include "diagnostics/error.h"

#include <algorithm>
#include <cstring>

namespace offcheck {
namespace {

bool is_bitcode(std::span<const std::byte> image) {
  return image.size() >= 4 && std::memcmp(image.data(), "BC\xC0\xDE", 4) == 0;
}

std::string describe_target(const ElfFile& file) {
  std::string architecture;
  if (const std::optional<CudaArchitecture> cuda = cubin_architecture(file))
    architecture = cuda->name();
  else if (hsa::is_code_object(file))
    architecture = hsa::target_of(file).text();
  return file.machine_name() + (architecture.empty() ? "" : " (" + architecture + ")");
}

/// Without a device, any image that the driver accepts will do.
std::span<const std::byte> choose_image(const Library& library, const Driver& driver,
                                        const Device* device) {
  std::exception_ptr damage;
  std::span<const std::byte> best;
  int best_rank = 0;
  for (std::span<const std::byte> image : library.images) {
    if (is_bitcode(image))
      continue;
    try {
      const ElfFile file(image);
      const int rank = !driver.accepts(file) ? 0 : device ? device->rank_image(file) : 1;
      if (rank > best_rank) {
        best = image;
        best_rank = rank;
      }
    } catch (const Error&) {
      damage = std::current_exception();
    }
  }
  if (best.empty() && damage)
    std::rethrow_exception(damage);
  return best;
}

} // namespace

std::string describe_images(const Library& library) {
  std::string text;
  for (std::span<const std::byte> image : library.images)
    text += (text.empty() ? "" : " and ") +
            (is_bitcode(image) ? "LLVM bitcode" : describe_target(ElfFile(image)));
  return text.empty() ? "no device" : text;
}

void Registry::add(Library library) {
  std::lock_guard lock(mutex_);
  libraries_.push_back(std::make_shared<const Library>(std::move(library)));
  ++version_;
}

Registry::Handle Registry::remove(Address key) {
  std::lock_guard lock(mutex_);
  auto found = std::ranges::find(libraries_, key, &Library::key);
  if (found == libraries_.end())
    return nullptr;
  Handle library = std::move(*found);
  libraries_.erase(found);
  ++version_;
  return library;
}

std::vector<Registry::Handle> Registry::libraries() const {
  std::lock_guard lock(mutex_);
  return libraries_;
}

bool Registry::contains(const Handle& library) const {
  std::lock_guard lock(mutex_);
  return std::ranges::count(libraries_, library) != 0;
}

bool Registry::has_image_for(const Driver& driver) const {
  std::lock_guard lock(mutex_);
  return std::ranges::any_of(libraries_, [&](const Handle& library) {
    return !choose_image(*library, driver, nullptr).empty();
  });
}

Registry::ImageCopy Registry::copy_image(const Handle& library, const Driver& driver,
                                         const Device& device) const {
  std::lock_guard lock(mutex_);
  if (std::ranges::count(libraries_, library) == 0)
    return {};
  std::span<const std::byte> image = choose_image(*library, driver, &device);
  return {image, {image.begin(), image.end()}};
}

} // namespace offcheck
