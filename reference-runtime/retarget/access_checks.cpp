#include "retarget/access_checks.h"

#include <llvm/Analysis/ValueTracking.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

bool is_in_space(const Value* pointer, AddressSpace space) {
  return pointer->getType()->getPointerAddressSpace() == space ||
         getUnderlyingObject(pointer)->getType()->getPointerAddressSpace() == space;
}

/// The size of a variable, if it has a fixed one.
std::optional<std::uint64_t> size_of_variable(const Value* object, const DataLayout& layout) {
  if (auto* global = dyn_cast<GlobalVariable>(object); global && !global->isDeclaration())
    return layout.getTypeAllocSize(global->getValueType());
  if (auto* local = dyn_cast<AllocaInst>(object))
    if (const std::optional<TypeSize> size = local->getAllocationSize(layout))
      return *size;
  return std::nullopt;
}

/// What `pointer` is a constant distance from.
const Value* strip_offsets(const Value* pointer, const DataLayout& layout, APInt& offset) {
  offset = APInt(layout.getIndexTypeSizeInBits(pointer->getType()), 0);
  return pointer->stripAndAccumulateConstantOffsets(layout, offset, true);
}

std::string describe_variable(const Value& object) {
  auto* global = dyn_cast<GlobalVariable>(&object);
  if (!global)
    return "a local variable";
  if (global->hasPrivateLinkage())
    return "a constant";
  return (global->getAddressSpace() == kSharedSpace ? "the shared variable '" : "'") +
         Program::source_name(*global) + "'";
}

} // namespace

bool leads_to_marks(const Value* pointer) {
  const Value* object = getUnderlyingObject(pointer);
  if (is_in_space(pointer, kSharedSpace) || is_in_space(pointer, kPrivateSpace))
    return false;
  // The host can reach only the variables that are exported.
  if (auto* global = dyn_cast<GlobalVariable>(object))
    return !global->hasLocalLinkage() &&
           !global->getName().starts_with(abi::kGpuSymbolPrefix + std::string("__offcheck_"));
  return !isa<AllocaInst>(object) && !is_in_space(pointer, kConstantSpace);
}

// It knows that from the size of a parameter's type, though only part of the object may be mapped.
bool may_be_loaded_early(const LoadInst& load) {
  APInt offset;
  const Value* base = strip_offsets(load.getPointerOperand(), load.getDataLayout(), offset);
  return load.isSimple() && !load.getFunction()->hasOptNone() && isa<Argument, LoadInst>(base);
}

Value* AccessChecks::number(abi::Access access) const {
  return builder_.getInt32(static_cast<std::uint32_t>(access));
}

Value* AccessChecks::check_word(abi::Access access, Value* pointer, std::uint64_t size,
                                std::uint32_t flow) {
  const bool is_global = isa<GlobalVariable>(getUnderlyingObject(pointer));
  return program_.call_hook(
      builder_, "access",
      {number(access), pointer, builder_.getInt64(size), program_.site_of(instruction_),
       builder_.getInt32(flow),
       builder_.getInt32(is_global ? abi::kImageRegion : abi::kDeviceRegion)});
}

void AccessChecks::check_bounds(abi::Access access, Value* pointer, Value* size) {
  const DataLayout& layout = instruction_.getDataLayout();
  Value *begin = getUnderlyingObject(pointer), *extent = nullptr;
  std::string name;
  if (const std::optional<std::uint64_t> fixed = size_of_variable(begin, layout)) {
    APInt offset;
    auto* length = dyn_cast<ConstantInt>(size);
    if (length && strip_offsets(pointer, layout, offset) == begin &&
        abi::Range{0, *fixed}.holds(offset.getZExtValue(), length->getZExtValue()))
      return;
    extent = builder_.getInt64(*fixed);
    name = describe_variable(*begin);
  } else if (!is_in_space(pointer, kSharedSpace)) {
    return;
  } else if (isa<GlobalVariable>(begin)) {
    extent = program_.call_hook(builder_, "dynamic_shared_size");
    name = "the block's dynamic shared memory";
  } else {
    begin = program_.call_hook(builder_, "shared_base");
    extent = program_.call_hook(builder_, "shared_size");
    name = "the block's shared memory";
  }
  program_.call_hook(builder_, "within",
                     {number(access), pointer, size, program_.site_of(instruction_), begin, extent,
                      program_.text(name)});
}

void AccessChecks::check(abi::Access access, Value* pointer, Value* size) {
  auto* fixed = dyn_cast<ConstantInt>(size);
  if (fixed && fixed->isZero())
    return;
  if (!leads_to_marks(pointer))
    check_bounds(access, pointer, size);
  else if (fixed && fixed->getZExtValue() <= abi::kWidestLoad)
    check_word(access, pointer, fixed->getZExtValue(), 0);
  else
    program_.call_hook(builder_, "span",
                       {number(access), pointer, size, program_.site_of(instruction_)});
}

void AccessChecks::check(abi::Access access, Value* pointer, Type* type) {
  check(access, pointer, builder_.getInt64(instruction_.getDataLayout().getTypeStoreSize(type)));
}

void AccessChecks::check_copy(Value* to, Value* from, Value* size) {
  if (leads_to_marks(to) && leads_to_marks(from)) {
    program_.call_hook(builder_, "copy", {to, from, size, program_.site_of(instruction_)});
  } else {
    check(abi::Access::Read, from, size);
    check(abi::Access::Write, to, size);
  }
}

Value* AccessChecks::check_load(abi::Access access, LoadInst& load, std::uint32_t flow) {
  const std::uint64_t size = load.getDataLayout().getTypeStoreSize(load.getType());
  Value* bits = builder_.getIntN(8 * size, 0);
  for (std::uint64_t offset = 0; offset < size; offset += abi::kWidestLoad) {
    Value* word = check_word(
        access, builder_.CreatePtrAdd(load.getPointerOperand(), builder_.getInt64(offset)),
        std::min(size - offset, abi::kWidestLoad), flow);
    bits = builder_.CreateOr(
        bits, builder_.CreateShl(builder_.CreateZExtOrTrunc(word, bits->getType()), 8 * offset));
  }
  return bits;
}

} // namespace offcheck::retarget
