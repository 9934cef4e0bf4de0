#include "devices/virtual/image_shadow.h"

namespace offcheck {

ImageShadow::ImageShadow(DeviceMemory& memory, abi::Range image,
                         std::span<const abi::Range> variables)
    : memory_(memory),
      marks_(static_cast<std::uint8_t*>(std::calloc(image.size + Shadow::kSpareMarks, 1)),
             std::free),
      shadow_(image, marks_.get()) {
  if (!marks_)
    throw std::bad_alloc();
  std::vector<abi::Range> sorted(variables.begin(), variables.end());
  std::ranges::sort(sorted, {}, &abi::Range::begin);
  const auto open_between = [&](Address begin, Address end) {
    if (begin < end)
      shadow_.open({{begin, end - begin}});
  };
  Address next = image.begin;
  for (const auto& [begin, size] : sorted) {
    open_between(next, begin - abi::kVariableRedZone);
    open_between(begin, begin + size);
    next = begin + size + abi::kVariableRedZone;
  }
  open_between(next, image.begin + image.size);
  memory.add_image(shadow_);
}

} // namespace offcheck
