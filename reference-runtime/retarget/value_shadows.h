// Works out, beside a function's values, which of their bits come from memory that holds no value.
//
// Optimised code copies structs as integers, takes them apart with shifts, and computes on both
// sides of a test before it picks one. So neither loading such bits nor computing with them is an
// error. It is one when they decide a branch or an address, or when a result made of them is kept.
#pragma once

#include "retarget/program.h"

namespace offcheck::retarget {

struct ValueShadow {
  /// An integer, or a vector of them, with the value's shape. Aggregates have their memory's.
  llvm::Value* bits = nullptr;
  /// An i1: whether those bits went through arithmetic, as against being moved about.
  llvm::Value* is_computed = nullptr;
};

/// Null for a type whose bits are not followed.
llvm::Type* shadow_type(llvm::Type* type, const llvm::DataLayout& layout);

/// The shadow of a value with no such bits.
ValueShadow clean_shadow(llvm::Type* shape);

/// Whether the result is a function of the operands alone, so that their shadows give its own.
bool carries_shadow(const llvm::Instruction& instruction);

/// Whether any such bit in that operand of a scalar instruction is sure to leave a computed one.
bool depends_on_every_bit(const llvm::Use& operand);

/// For an instruction that carries one, other than a phi.
ValueShadow derive_shadow(llvm::IRBuilderBase& builder, llvm::Instruction& instruction,
                          llvm::function_ref<ValueShadow(llvm::Value*)> shadow_of);

/// An i1: whether any bit of an integer or a vector is set.
llvm::Value* any_bit(llvm::IRBuilderBase& builder, llvm::Value* bits);

/// Between a shadow's own shape and one integer of another width.
llvm::Value* reshape(llvm::IRBuilderBase& builder, llvm::Value* bits, llvm::Type* type);

} // namespace offcheck::retarget
