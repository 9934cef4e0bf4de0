#include "launch/private_storage.h"

#include "devices/allocation.h"
#include "diagnostics/error.h"
#include "diagnostics/source_names.h"

namespace offcheck {

void PrivateStorage::add(MapItem& item, std::span<const MapItem> all) {
  const Allocation memory =
      allocate_like(device_, item.base, item.begin, std::max<std::size_t>(item.size, 1));
  if (!memory.handle)
    fail("device %d has no memory left for a private copy of %s", device_.number(),
         describe_storage(item.name, item.begin, item.size).c_str());
  handles_.push_back(memory.handle);
  item.device = memory.address - (item.begin - item.base);
  if (!item.has(kTo))
    return;
  device_.copy_in(memory.address, item.begin, item.size);
  for (const MapItem& other : all)
    if (other.has(kAttachAlways) && other.pointer - item.begin < item.size &&
        other.device != other.base)
      device_.copy_in(memory.address + (other.pointer - item.begin), address_of(&other.device),
                      sizeof other.device);
}

} // namespace offcheck
