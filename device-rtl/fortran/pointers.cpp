// Pointer assignment, and questions about what a descriptor points to.
#include "fortran/descriptor.h"
#include "fortran/runtime.h"

using namespace offcheck::device::fortran;

namespace {

/// `bounds` has a column for each dimension, with its lower and upper bound.
void remap(Descriptor& pointer, const Descriptor& target, const Descriptor& bounds, Source source) {
  // Read first, as the target may be the pointer itself.
  const int64_t available = target.count();
  const int64_t stride =
      target.rank == 1 ? target.dimension(0).stride : static_cast<int64_t>(pointer.element_size);
  pointer.base = target.base;
  for (int index = 0; index < pointer.rank; ++index)
    pointer.set_bounds(index, bounds.integer(2L * index), bounds.integer(2L * index + 1));
  pointer.lay_out(stride);
  if (pointer.count() > available)
    fail_at(source, "a pointer is given more elements than its target has");
}

} // namespace

OFFCHECK_FORTRAN_FUNCTION void _FortranAPointerAssociateScalar(Descriptor& pointer, char* target) {
  pointer.base = target;
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAPointerAssociate(Descriptor& pointer,
                                                         const Descriptor& target) {
  pointer.base = target.base;
  pointer.take_type_of(target);
  pointer.take_bounds_of(target);
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAPointerAssociateLowerBounds(Descriptor& pointer,
                                                                    const Descriptor& target,
                                                                    const Descriptor& bounds) {
  _FortranAPointerAssociate(pointer, target);
  for (int index = 0; index < pointer.rank; ++index)
    pointer.dimension(index).lower = pointer.dimension(index).extent ? bounds.integer(index) : 1;
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAPointerAssociateRemapping(Descriptor& pointer,
                                                                  const Descriptor& target,
                                                                  const Descriptor& bounds,
                                                                  const char* file, int line) {
  pointer.take_type_of(target);
  remap(pointer, target, bounds, {file, line});
}

OFFCHECK_FORTRAN_FUNCTION void
_FortranAPointerAssociateRemappingMonomorphic(Descriptor& pointer, const Descriptor& target,
                                              const Descriptor& bounds, const char* file,
                                              int line) {
  remap(pointer, target, bounds, {file, line});
}

OFFCHECK_FORTRAN_FUNCTION bool _FortranAPointerIsAssociated(const Descriptor& pointer) {
  return pointer.base != nullptr;
}

OFFCHECK_FORTRAN_FUNCTION bool _FortranAPointerIsAssociatedWith(const Descriptor& pointer,
                                                                const Descriptor* target) {
  if (!target || !pointer.base)
    return pointer.base != nullptr;
  if (pointer.base != target->base || !pointer.has_shape_of(*target) || target->count() == 0 ||
      (target->element_size == 0 && target->type != Type::Derived))
    return false;
  for (int index = 0; index < pointer.rank; ++index)
    if (pointer.dimension(index).extent > 1 &&
        pointer.dimension(index).stride != target->dimension(index).stride)
      return false;
  return true;
}

OFFCHECK_FORTRAN_FUNCTION bool _FortranAIsContiguous(const Descriptor& variable) {
  return variable.is_contiguous();
}
