#include "retarget/value_shadows.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/Support/KnownBits.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

constexpr std::uint64_t kWidestFollowed = 256;

bool is_arithmetic(const Instruction& instruction) {
  return is_contained({Instruction::Add, Instruction::Sub, Instruction::Mul, Instruction::Xor},
                      instruction.getOpcode());
}

/// The bits of an operand that an instruction looks at. Those of a bit-field's neighbours, in the
/// same word, it only hands on or ignores.
APInt touched_bits(const Use& operand) {
  const auto& instruction = *cast<Instruction>(operand.getUser());
  const unsigned width = operand->getType()->getScalarSizeInBits();
  const Value* other = instruction.getOperand(1 - operand.getOperandNo());
  if (auto* comparison = dyn_cast<ICmpInst>(&instruction)) {
    auto* bound = dyn_cast<ConstantInt>(comparison->getOperand(1));
    if (!bound)
      return APInt::getAllOnes(width);
    const bool is_below =
        ICmpInst::isLT(comparison->getPredicate()) || ICmpInst::isGE(comparison->getPredicate());
    const APInt& value = bound->getValue();
    return APInt::getBitsSetFrom(
        width, std::min(is_below ? value.countr_zero() : value.countr_one(), width - 1));
  }
  if (instruction.getOpcode() == Instruction::Mul ||
      (instruction.getOpcode() == Instruction::Sub && operand.getOperandNo() == 1))
    return APInt::getAllOnes(width);
  const KnownBits known = computeKnownBits(other, instruction.getDataLayout());
  return instruction.getOpcode() == Instruction::Xor
             ? ~known.Zero
             : APInt::getBitsSetFrom(width, known.countMinTrailingZeros());
}

bool compares_integers(const Instruction& instruction) {
  return isa<ICmpInst>(instruction) && instruction.getOperand(0)->getType()->isIntOrIntVectorTy();
}

bool only_moves_bits(const Instruction& instruction) {
  return isa<BitCastInst, PtrToIntInst, IntToPtrInst, AddrSpaceCastInst, TruncInst, ZExtInst>(
      instruction);
}

std::uint64_t bit_offset(Type* aggregate, ArrayRef<unsigned> indices, const DataLayout& layout) {
  IntegerType* index_type = Type::getInt32Ty(aggregate->getContext());
  SmallVector<Value*> path{ConstantInt::get(index_type, 0)};
  for (unsigned index : indices)
    path.push_back(ConstantInt::get(index_type, index));
  return 8 * layout.getIndexedOffsetInType(aggregate, path);
}

class Deriver {
public:
  Deriver(IRBuilderBase& builder, Instruction& instruction,
          function_ref<ValueShadow(Value*)> shadow_of)
      : builder_(builder), instruction_(instruction), shadow_of_(shadow_of),
        shape_(shadow_type(instruction.getType(), instruction.getDataLayout())) {}

  ValueShadow derive() {
    if (only_moves_bits(instruction_))
      return {isa<BitCastInst>(instruction_) ? builder_.CreateBitCast(bits(0), shape_)
                                             : builder_.CreateZExtOrTrunc(bits(0), shape_),
              shadow(0).is_computed};
    if (isa<SelectInst>(instruction_))
      return select();
    if (is_arithmetic(instruction_))
      return {builder_.CreateOr(bits(0), bits(1)),
              builder_.CreateOr(any_bit(builder_, touched()), inherited())};
    if (instruction_.isBitwiseLogicOp())
      return {logic(), inherited()};
    if (instruction_.isShift())
      return shift();
    if (compares_integers(instruction_))
      return computed(compare());
    if (Value* moved = rearranged())
      return {moved, inherited()};
    return computed(strict());
  }

private:
  Value* operand(unsigned index) const { return instruction_.getOperand(index); }
  ValueShadow shadow(unsigned index) const { return shadow_of_(operand(index)); }
  Value* bits(unsigned index) const { return shadow(index).bits; }

  ValueShadow computed(Value* result) const { return {result, builder_.getTrue()}; }

  /// All of each lane for which `bits` has any.
  Value* spread(Value* from) const {
    auto *lanes = dyn_cast<VectorType>(from->getType()), *own = dyn_cast<VectorType>(shape_);
    if (lanes && own && lanes->getElementCount() == own->getElementCount())
      return builder_.CreateSExt(builder_.CreateIsNotNull(from), shape_);
    Value* any = builder_.CreateSExt(any_bit(builder_, from), shape_->getScalarType());
    return own ? builder_.CreateVectorSplat(own->getElementCount(), any) : any;
  }

  Value* inherited() const {
    Value* result = builder_.getFalse();
    for (Value* each : instruction_.operand_values())
      if (const ValueShadow from = shadow_of_(each);
          from.bits && from.is_computed != builder_.getFalse())
        result = builder_.CreateOr(
            result, builder_.CreateAnd(any_bit(builder_, from.bits), from.is_computed));
    return result;
  }

  Value* strict() const {
    Value* result = Constant::getNullValue(shape_);
    for (Value* each : instruction_.operand_values())
      if (Value* from = shadow_of_(each).bits)
        result = builder_.CreateOr(result, spread(from));
    return result;
  }

  Value* touched() const {
    const auto part = [&](unsigned index) {
      return builder_.CreateAnd(bits(index), touched_bits(instruction_.getOperandUse(index)));
    };
    return builder_.CreateOr(part(0), part(1));
  }

  ValueShadow select() const {
    Value* condition = operand(0);
    Value* is_computed =
        condition->getType()->isVectorTy()
            ? inherited()
            : builder_.CreateSelect(condition, shadow(1).is_computed, shadow(2).is_computed);
    return {builder_.CreateOr(builder_.CreateSelect(condition, bits(1), bits(2)), spread(bits(0))),
            builder_.CreateOr(is_computed, any_bit(builder_, bits(0)))};
  }

  /// A known 0 settles a bit of `and`, and a known 1 a bit of `or`.
  Value* logic() const {
    const auto left_open_by = [&](unsigned index) {
      const bool is_and = instruction_.getOpcode() == Instruction::And;
      return builder_.CreateOr(is_and ? operand(index) : builder_.CreateNot(operand(index)),
                               bits(index));
    };
    Value* result = Constant::getNullValue(shape_);
    for (unsigned index : {0, 1})
      if (!isa<Constant>(bits(index)))
        result =
            builder_.CreateOr(result, builder_.CreateAnd(bits(index), left_open_by(1 - index)));
    return result;
  }

  /// Whole bytes are how the members of a struct move. Any other shift multiplies or divides.
  ValueShadow shift() const {
    auto* amount = dyn_cast<ConstantInt>(operand(1));
    const bool moves_bytes = amount && amount->getLimitedValue() % 8 == 0 &&
                             instruction_.getOpcode() != Instruction::AShr;
    Value* moved =
        builder_.CreateBinOp(cast<BinaryOperator>(instruction_).getOpcode(), bits(0), operand(1));
    return moves_bytes ? ValueShadow{moved, shadow(0).is_computed}
                       : computed(builder_.CreateOr(moved, spread(bits(1))));
  }

  /// Numbers that differ in a known bit are unequal, whatever the rest is.
  Value* compare() const {
    if (!cast<ICmpInst>(instruction_).isEquality())
      return builder_.CreateIsNotNull(touched());
    Value* unknown = builder_.CreateOr(bits(0), bits(1));
    Value* differences =
        builder_.CreateAnd(builder_.CreateXor(operand(0), operand(1)), builder_.CreateNot(unknown));
    return builder_.CreateAnd(builder_.CreateIsNotNull(unknown),
                              builder_.CreateIsNull(differences));
  }

  /// Null unless the instruction takes a vector or an aggregate apart, or puts one together.
  Value* rearranged() const {
    const DataLayout& layout = instruction_.getDataLayout();
    if (isa<ExtractElementInst>(instruction_))
      return builder_.CreateExtractElement(bits(0), operand(1));
    if (isa<InsertElementInst>(instruction_))
      return builder_.CreateInsertElement(bits(0), bits(1), operand(2));
    if (auto* shuffle = dyn_cast<ShuffleVectorInst>(&instruction_)) {
      Value* result = Constant::getNullValue(shape_);
      const unsigned count = cast<FixedVectorType>(operand(0)->getType())->getNumElements();
      for (auto [lane, source] : enumerate(shuffle->getShuffleMask()))
        if (source >= 0)
          result = builder_.CreateInsertElement(
              result, builder_.CreateExtractElement(bits(source / count), source % count), lane);
      return result;
    }
    if (auto* extract = dyn_cast<ExtractValueInst>(&instruction_)) {
      const std::uint64_t offset = bit_offset(operand(0)->getType(), extract->getIndices(), layout);
      return reshape(builder_, builder_.CreateLShr(bits(0), offset), shape_);
    }
    auto* insert = dyn_cast<InsertValueInst>(&instruction_);
    if (!insert)
      return nullptr;
    if (!bits(1))
      return bits(0);
    const std::uint64_t offset = bit_offset(insert->getType(), insert->getIndices(), layout);
    const APInt replaced = APInt::getBitsSet(shape_->getIntegerBitWidth(), offset,
                                             offset + bits(1)->getType()->getPrimitiveSizeInBits());
    return builder_.CreateOr(builder_.CreateAnd(bits(0), ~replaced),
                             builder_.CreateShl(reshape(builder_, bits(1), shape_), offset));
  }

  IRBuilderBase& builder_;
  Instruction& instruction_;
  function_ref<ValueShadow(Value*)> shadow_of_;
  Type* shape_;
};

} // namespace

Type* shadow_type(Type* type, const DataLayout& layout) {
  if (!type->isSized() || type->isScalableTy())
    return nullptr;
  const std::uint64_t width = layout.getTypeSizeInBits(type);
  if (width == 0 || width > kWidestFollowed)
    return nullptr;
  return type->getWithNewType(
      IntegerType::get(type->getContext(), layout.getTypeSizeInBits(type->getScalarType())));
}

ValueShadow clean_shadow(Type* shape) {
  if (!shape)
    return {};
  return {Constant::getNullValue(shape), ConstantInt::getFalse(shape->getContext())};
}

// `freeze` is not among them: it is how the optimiser moves a branch ahead of the test that guards
// it.
bool carries_shadow(const Instruction& instruction) {
  if (!shadow_type(instruction.getType(), instruction.getDataLayout()))
    return false;
  if (auto* call = dyn_cast<CallInst>(&instruction)) {
    const Function* callee = call->getCalledFunction();
    return callee &&
           (callee->isIntrinsic() ? callee->doesNotAccessMemory() : Program::is_math(*callee));
  }
  return isa<BinaryOperator, UnaryOperator, CastInst, CmpInst, SelectInst, PHINode,
             GetElementPtrInst, ExtractElementInst, InsertElementInst, ShuffleVectorInst,
             ExtractValueInst, InsertValueInst>(instruction);
}

bool depends_on_every_bit(const Use& operand) {
  const auto& instruction = *cast<Instruction>(operand.getUser());
  if (!carries_shadow(instruction) || only_moves_bits(instruction) ||
      !instruction.getType()->isSingleValueType() || instruction.getType()->isVectorTy() ||
      !operand->getType()->isSingleValueType() || operand->getType()->isVectorTy())
    return false;
  if (compares_integers(instruction) && cast<ICmpInst>(instruction).isEquality())
    return false;
  if (is_arithmetic(instruction) || compares_integers(instruction))
    return touched_bits(operand).isAllOnes();
  return !instruction.isBitwiseLogicOp() && !instruction.isShift() &&
         !isa<SelectInst, PHINode>(instruction);
}

ValueShadow derive_shadow(IRBuilderBase& builder, Instruction& instruction,
                          function_ref<ValueShadow(Value*)> shadow_of) {
  return Deriver(builder, instruction, shadow_of).derive();
}

Value* any_bit(IRBuilderBase& builder, Value* bits) {
  return builder.CreateIsNotNull(
      builder.CreateBitCast(bits, builder.getIntNTy(bits->getType()->getPrimitiveSizeInBits())));
}

Value* reshape(IRBuilderBase& builder, Value* bits, Type* type) {
  const auto as_integer = [&](Type* shape) {
    return builder.getIntNTy(shape->getPrimitiveSizeInBits());
  };
  Value* number = builder.CreateBitCast(bits, as_integer(bits->getType()));
  return builder.CreateBitCast(builder.CreateZExtOrTrunc(number, as_integer(type)), type);
}

} // namespace offcheck::retarget
