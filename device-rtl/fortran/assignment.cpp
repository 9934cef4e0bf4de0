// Intrinsic assignment, and the copies that make an argument contiguous.
#include "fortran/storage.h"

using namespace offcheck::device::fortran;

namespace {

struct Span {
  const char* begin;
  const char* end;
};

Span span_of(const Descriptor& variable) {
  Span span{variable.base, variable.base + variable.element_size};
  for (int index = 0; index < variable.rank; ++index) {
    const Dimension& dimension = variable.dimension(index);
    (dimension.stride < 0 ? span.begin : span.end) += (dimension.extent - 1) * dimension.stride;
  }
  return span;
}

bool may_overlap(const Descriptor& one, const Descriptor& other) {
  const Span first = span_of(one), second = span_of(other);
  return first.begin < second.end && second.begin < first.end;
}

/// Sets each element of `to` from the `size` bytes at `value(place)`.
template <typename Value>
void fill(const Descriptor& to, size_t size, Value value) {
  for (int64_t place = 0, count = to.count(); place < count; ++place)
    copy_padded(to.element(place), to.element_size, value(place), size, to.character_size());
}

/// Packs the values on the heap before it changes any.
void copy_overlapping(const Descriptor& to, const Descriptor& from, Source source) {
  const size_t size = from.element_size;
  auto* saved = static_cast<char*>(malloc(size * from.count() + 1));
  if (!saved)
    fail_at(source, kHeapIsFull);
  for (int64_t place = 0, count = from.count(); place < count; ++place)
    __builtin_memcpy(saved + place * size, from.element(place), size);
  fill(to, size, [&](int64_t place) { return saved + (from.rank ? place * size : 0); });
  free(saved);
}

[[gnu::noinline]] void copy_bytes(const Descriptor& to, const Descriptor& from, Source source) {
  if (to.count() == 0)
    return;
  if (to.rank == from.rank && to.element_size == from.element_size && to.is_contiguous() &&
      from.is_contiguous())
    __builtin_memmove(to.base, from.base, to.element_size * to.count());
  else if (may_overlap(to, from))
    copy_overlapping(to, from, source);
  else
    fill(to, from.element_size, [&](int64_t place) { return from.element(place); });
}

void check_assignable(const Descriptor& to, const Descriptor& from, Source source) {
  if (!from.base && from.attribute != Attribute::Other)
    fail_at(source, "the right side of an assignment is not allocated");
  // A pointer's or an allocatable's descriptor may have been mapped, so the other is safer to ask.
  const DerivedType* type = (from.attribute == Attribute::Other ? from : to).derived_type();
  if (type && !(type->needs_no_destruction && type->has_no_defined_assignment))
    fail_at(source, "the device cannot assign a derived type that has allocatable components, a "
                    "final procedure or a defined assignment");
}

void check_shapes(const Descriptor& to, const Descriptor& from, Source source) {
  if (from.rank != 0 && to.count() != from.count())
    fail_at(source, "the two sides of an assignment differ in size");
}

/// What an allocatable takes from the value, besides its shape.
enum class Adopt { Nothing, Length, Type };

[[gnu::noinline]] void assign(Descriptor& to, const Descriptor& from, Adopt adopt, Source source) {
  check_assignable(to, from, source);
  const bool adopts = adopt == Adopt::Type || (adopt == Adopt::Length && to.character_size());
  const bool fits = to.base && (from.rank == 0 || to.has_shape_of(from)) &&
                    (!adopts || to.element_size == from.element_size);
  if (to.attribute == Attribute::Allocatable && adopts)
    to.take_type_of(from);
  // The value may be a part of the old memory, so that goes last.
  char* old = nullptr;
  if (to.attribute == Attribute::Allocatable && !fits) {
    if (!to.base && to.rank != from.rank)
      fail_at(source, "a scalar is assigned to an array that is not allocated");
    old = to.base;
    to.take_bounds_of(from);
    allocate_or_fail(to, source);
  }
  check_shapes(to, from, source);
  copy_bytes(to, from, source);
  if (old)
    free(old);
}

} // namespace

void offcheck::device::fortran::assign_in_place(const Descriptor& to, const Descriptor& from,
                                                Source source) {
  check_assignable(to, from, source);
  check_shapes(to, from, source);
  copy_bytes(to, from, source);
}

#define ASSIGNMENT(name, adopt)                                                                    \
  OFFCHECK_FORTRAN_FUNCTION void _FortranA##name(Descriptor& to, const Descriptor& from,           \
                                                 const char* file, int line) {                     \
    assign(to, from, adopt, {file, line});                                                         \
  }
ASSIGNMENT(Assign, Adopt::Length)
ASSIGNMENT(AssignTemporary, Adopt::Type)
ASSIGNMENT(AssignExplicitLengthCharacter, Adopt::Nothing)
ASSIGNMENT(AssignPolymorphic, Adopt::Type)

OFFCHECK_FORTRAN_FUNCTION void _FortranACopyInAssign(Descriptor& copy, const Descriptor& variable,
                                                     const char* file, int line) {
  copy.rank = variable.rank;
  copy.take_type_of(variable);
  copy.take_bounds_of(variable);
  allocate_or_fail(copy, {file, line});
  copy_bytes(copy, variable, {file, line});
}

/// `variable` is null if the procedure cannot have changed the copy.
OFFCHECK_FORTRAN_FUNCTION void _FortranACopyOutAssign(Descriptor* variable, Descriptor& copy,
                                                      const char* file, int line) {
  if (variable)
    copy_bytes(*variable, copy, {file, line});
  free(copy.base);
  copy.base = nullptr;
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAShallowCopyDirect(const Descriptor& to,
                                                          const Descriptor& from, const char* file,
                                                          int line) {
  copy_bytes(to, from, {file, line});
}
