// A kernel's kernarg segment: its own parameters, and the implicit block after them.
#pragma once

#include "devices/device.h"
#include "devices/hsa/code_object.h"

namespace offcheck::hsa {

/// How many of its axes a grid uses.
std::uint16_t dimensions_of(const GridRequest& grid);

/// The metadata says where each field is, so one layout serves all versions of code objects.
class ArgumentLayout {
public:
  /// Throws Error if the kernel needs an implicit argument that this runtime cannot give.
  explicit ArgumentLayout(const KernelMetadata& kernel);

  std::size_t size() const { return size_; }

  /// Writes all size() bytes. Throws Error if the arguments are not the kernel's.
  void write(std::byte* segment, const Launch& launch, Address queue) const;

private:
  struct Field {
    std::uint32_t offset, size;
  };
  struct ImplicitField : Field {
    std::size_t value; ///< An index into the values that a launch has.
  };

  std::string name_;
  std::vector<Field> parameters_;
  std::vector<ImplicitField> implicit_;
  std::size_t parameter_bytes_ = 0;
  std::size_t size_ = 0;
};

} // namespace offcheck::hsa
