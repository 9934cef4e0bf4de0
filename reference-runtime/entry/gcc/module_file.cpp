#include "entry/gcc/module_file.h"

#include "devices/device.h"
#include "diagnostics/error.h"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace offcheck::gcc {
namespace {

MappedFile map_file(const char* path) {
  const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (file < 0)
    return {};
  struct stat status{};
  const std::size_t size = fstat(file, &status) == 0 ? status.st_size : 0;
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
  close(file);
  if (start == MAP_FAILED)
    return {};
  auto* bytes = static_cast<std::byte*>(start);
  return {{bytes, [size](std::byte* mapping) { munmap(mapping, size); }}, {bytes, size}};
}

/// The program headers give the layout, and the notes usually a hash of the contents.
bool is_file_of(const dl_phdr_info& object, std::span<const std::byte> file) {
  const auto holds = [&](std::size_t offset, const void* loaded, std::size_t size) {
    return offset <= file.size() && size <= file.size() - offset &&
           std::memcmp(file.data() + offset, loaded, size) == 0;
  };
  const std::span segments(object.dlpi_phdr, object.dlpi_phnum);
  return file.size() >= sizeof(Elf64_Ehdr) &&
         holds(reinterpret_cast<const Elf64_Ehdr*>(file.data())->e_phoff, segments.data(),
               segments.size_bytes()) &&
         std::ranges::all_of(segments, [&](const Elf64_Phdr& segment) {
           return segment.p_type != PT_NOTE ||
                  holds(segment.p_offset, pointer_to(object.dlpi_addr + segment.p_vaddr),
                        segment.p_filesz);
         });
}

/// The kernel's name for the file that is mapped at `address`.
std::string path_at(Address address) {
  const std::unique_ptr<FILE, int (*)(FILE*)> maps(std::fopen("/proc/self/maps", "re"),
                                                   std::fclose);
  for (char line[8192]; maps && std::fgets(line, sizeof line, maps.get());) {
    char* rest = line;
    const Address begin = std::strtoull(line, &rest, 16);
    const Address end = std::strtoull(rest + 1, &rest, 16);
    if (const char* path = std::strchr(rest, '/'); path && begin <= address && address < end)
      return {path, std::strcspn(path, "\n")};
  }
  return {};
}

} // namespace

MappedFile map_file_of(const dl_phdr_info& object) {
  const char* name = *object.dlpi_name ? object.dlpi_name : "/proc/self/exe";
  if (MappedFile file = map_file(name); is_file_of(object, file.bytes))
    return file;
  // The loader's name may be relative to a folder that the program has left.
  if (MappedFile file = map_file(path_at(address_of(object.dlpi_phdr)).c_str());
      is_file_of(object, file.bytes))
    return file;
  fail("its file cannot be read, or has been removed or replaced since it was loaded");
}

} // namespace offcheck::gcc
