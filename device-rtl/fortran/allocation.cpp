// ALLOCATE, DEALLOCATE and MOVE_ALLOC, for allocatables and pointers.
#include "fortran/storage.h"

using namespace offcheck::device::fortran;

namespace {

/// What STAT= gets. The values are those of ISO_Fortran_binding.h, as on the host.
enum Status { kSuccess = 0, kNotAllocated = 11, kAlreadyAllocated = 12, kNoMemory = 19 };

struct Statement {
  bool has_stat;
  const Descriptor* error_message;
  Source source;

  int report(Status status, const char* message) const {
    if (!has_stat)
      fail_at(source, message);
    if (error_message) {
      size_t length = 0;
      while (message[length])
        ++length;
      copy_padded(error_message->base, error_message->element_size, message, length, 1);
    }
    return status;
  }
};

int allocate(Descriptor& variable, const Descriptor* value, const Statement& statement) {
  if (variable.attribute == Attribute::Allocatable && variable.base)
    return statement.report(kAlreadyAllocated, "the variable is already allocated");
  const DerivedType* type = variable.derived_type();
  if (type && !value && !type->needs_no_initialisation)
    fail_at(statement.source, "the device cannot allocate a derived type that has default values "
                              "or allocatable components");
  if (!try_allocate(variable))
    return statement.report(kNoMemory, kHeapIsFull);
  if (value)
    assign_in_place(variable, *value, statement.source);
  return kSuccess;
}

int deallocate(Descriptor& variable, const Statement& statement) {
  if (!variable.base)
    return statement.report(kNotAllocated, "the variable is not allocated");
  if (const DerivedType* type = variable.derived_type(); type && !type->needs_no_destruction)
    fail_at(statement.source, "the device cannot deallocate a derived type that has allocatable "
                              "components or a final procedure");
  free(variable.base);
  variable.base = nullptr;
  return kSuccess;
}

/// An allocatable that is in use must keep its description, as the statement is going to fail.
bool may_change(const Descriptor& variable) {
  return variable.attribute != Attribute::Allocatable || !variable.base;
}

void set_declared_type(Descriptor& variable, const DerivedType* declared) {
  variable.set_derived_type(declared);
  if (declared)
    variable.element_size = declared->size;
}

} // namespace

#define STATEMENT_PARAMETERS bool has_stat, const Descriptor *message, const char *file, int line
#define STATEMENT                                                                                  \
  Statement {                                                                                      \
    has_stat, message, {                                                                           \
      file, line                                                                                   \
    }                                                                                              \
  }

#define FOR_BOTH(Kind)                                                                             \
  OFFCHECK_FORTRAN_FUNCTION void _FortranA##Kind##SetBounds(Descriptor& variable, int index,       \
                                                            int64_t lower, int64_t upper) {        \
    if (may_change(variable))                                                                      \
      variable.set_bounds(index, lower, upper);                                                    \
  }                                                                                                \
  OFFCHECK_FORTRAN_FUNCTION void _FortranA##Kind##ApplyMold(Descriptor& variable,                  \
                                                            const Descriptor& mold, int) {         \
    if (may_change(variable)) {                                                                    \
      variable.take_type_of(mold);                                                                 \
      variable.take_bounds_of(mold);                                                               \
    }                                                                                              \
  }                                                                                                \
  OFFCHECK_FORTRAN_FUNCTION int _FortranA##Kind##AllocateSource(                                   \
      Descriptor& variable, const Descriptor& value, STATEMENT_PARAMETERS) {                       \
    return allocate(variable, &value, STATEMENT);                                                  \
  }                                                                                                \
  OFFCHECK_FORTRAN_FUNCTION int _FortranA##Kind##Deallocate(Descriptor& variable,                  \
                                                            STATEMENT_PARAMETERS) {                \
    return deallocate(variable, STATEMENT);                                                        \
  }                                                                                                \
  OFFCHECK_FORTRAN_FUNCTION int _FortranA##Kind##DeallocatePolymorphic(                            \
      Descriptor& variable, const DerivedType* declared, STATEMENT_PARAMETERS) {                   \
    const int status = deallocate(variable, STATEMENT);                                            \
    set_declared_type(variable, declared);                                                         \
    return status;                                                                                 \
  }
FOR_BOTH(Allocatable)
FOR_BOTH(Pointer)

// The unnamed parameters are for CUDA Fortran's streams and copies.
OFFCHECK_FORTRAN_FUNCTION int _FortranAAllocatableAllocate(Descriptor& variable, int64_t*,
                                                           STATEMENT_PARAMETERS, void*) {
  return allocate(variable, nullptr, STATEMENT);
}

OFFCHECK_FORTRAN_FUNCTION int _FortranAPointerAllocate(Descriptor& variable, STATEMENT_PARAMETERS,
                                                       void*) {
  return allocate(variable, nullptr, STATEMENT);
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAAllocatableInitCharacterForAllocate(Descriptor& variable,
                                                                            int64_t length,
                                                                            int kind, int, int) {
  if (may_change(variable))
    variable.element_size = length > 0 ? length * kind : 0;
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAPointerNullifyCharacter(Descriptor& pointer, int64_t length,
                                                                int kind, int, int) {
  pointer.base = nullptr;
  pointer.element_size = length > 0 ? length * kind : 0;
}

OFFCHECK_FORTRAN_FUNCTION int _FortranAMoveAlloc(Descriptor& to, Descriptor& from,
                                                 const DerivedType* declared,
                                                 STATEMENT_PARAMETERS) {
  if (to.base && to.base == from.base)
    return STATEMENT.report(kAlreadyAllocated, "MOVE_ALLOC is given the same variable twice");
  if (to.base)
    deallocate(to, STATEMENT);
  if (from.base) {
    to.base = from.base;
    to.take_type_of(from);
    to.take_bounds_of(from);
    from.base = nullptr;
    if (declared)
      set_declared_type(from, declared);
  }
  return kSuccess;
}
