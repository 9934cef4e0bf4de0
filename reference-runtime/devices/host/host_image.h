// An x86-64 image on the host device.
#pragma once

#include "devices/device.h"

namespace offcheck {

std::unique_ptr<Image> load_host_image(std::vector<std::byte> bytes, int device_number);

} // namespace offcheck
