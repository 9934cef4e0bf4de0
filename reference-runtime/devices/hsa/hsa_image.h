// An image on an AMD GPU.
#pragma once

#include "devices/hsa/hsa_kernel.h"

namespace offcheck::hsa {

/// As Device::rank_image.
int rank_code_object(const Gpu& gpu, const ElfFile& file);

std::unique_ptr<Image> load_code_object(Device& device, const Hardware& hardware,
                                        std::vector<std::byte> bytes);

} // namespace offcheck::hsa
