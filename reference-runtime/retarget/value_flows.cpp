#include "retarget/value_flows.h"

#include "abi/virtual_gpu.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IntrinsicInst.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

enum class Ending {
  None,
  Used,     ///< Any bit of it may change what the program does.
  PassedOn, ///< It leaves the function, where it may be a struct with unwritten parts.
  Stored,
};

Ending ending_of(const Use& use) {
  const auto& user = *cast<Instruction>(use.getUser());
  const unsigned index = use.getOperandNo();
  if (carries_shadow(user))
    return Ending::None;
  if (isa<StoreInst>(user))
    return index == 0 ? Ending::Stored : Ending::Used;
  if (isa<LoadInst, BranchInst, SwitchInst, AllocaInst, MemIntrinsic>(user))
    return Ending::Used;
  if (auto* update = dyn_cast<AtomicRMWInst>(&user))
    return index == 0 || update->getOperation() != AtomicRMWInst::Xchg ? Ending::Used
                                                                       : Ending::PassedOn;
  if (isa<AtomicCmpXchgInst>(user))
    return index == 0 ? Ending::Used : index == 2 ? Ending::PassedOn : Ending::None;
  if (isa<ReturnInst>(user))
    return user.getFunction()->hasRetAttribute(Attribute::NoUndef) ? Ending::Used
                                                                   : Ending::PassedOn;
  auto* call = dyn_cast<CallBase>(&user);
  if (!call || isa<IntrinsicInst>(call))
    return Ending::None;
  // The support library's parameters promise more than the intrinsics that it stands in for.
  const Function* callee = call->getCalledFunction();
  const bool is_scalar = call->isCallee(&use) || (call->paramHasAttr(index, Attribute::NoUndef) &&
                                                  (!callee || Program::is_gpu_code(*callee)));
  return is_scalar ? Ending::Used : Ending::PassedOn;
}

bool leads_to_use(const Instruction& value, bool is_computed, unsigned steps_left) {
  return any_of(value.uses(), [&](const Use& use) {
    const auto& user = *cast<Instruction>(use.getUser());
    if (user.getParent() != value.getParent())
      return false;
    if (const Ending ending = ending_of(use); ending != Ending::None)
      return ending == Ending::Used || is_computed;
    return steps_left != 0 && depends_on_every_bit(use) && leads_to_use(user, true, steps_left - 1);
  });
}

} // namespace

bool is_sure_to_be_used(const LoadInst& load) {
  constexpr unsigned kMostSteps = 12;
  return leads_to_use(load, false, kMostSteps);
}

ValueFlows::ValueFlows(Program& program, const std::vector<LoadInst*>& loads) : program_(program) {
  SetVector<const Value*> reached(loads.begin(), loads.end());
  for (std::size_t index = 0; index < reached.size(); ++index)
    for (const User* user : reached[index]->users())
      if (carries_shadow(*cast<Instruction>(user)))
        reached.insert(user);

  // A flow is a connected part of those.
  for (const LoadInst* load : loads) {
    if (flows_.contains(load))
      continue;
    const std::uint32_t flow = program.new_flow();
    for (SmallVector<const Value*> pending{load}; !pending.empty();) {
      const Value* value = pending.pop_back_val();
      if (!reached.contains(value) || !flows_.try_emplace(value, flow).second)
        continue;
      for (const User* user : value->users())
        if (!isa<LoadInst>(user))
          pending.push_back(user);
      if (!isa<LoadInst>(value))
        append_range(pending, cast<User>(value)->operand_values());
    }
  }
}

std::optional<std::uint32_t> ValueFlows::flow_of(const Value* value) const {
  const auto found = flows_.find(value);
  return found == flows_.end() ? std::nullopt : std::optional(found->second);
}

ValueShadow ValueFlows::shadow_of(Value* value) const {
  const auto found = shadows_.find(value);
  return found != shadows_.end()
             ? found->second
             : clean_shadow(shadow_type(value->getType(), program_.module().getDataLayout()));
}

void ValueFlows::set_loaded(FoldingBuilder& builder, LoadInst& load, Value* bits) {
  shadows_[&load] = {reshape(builder, bits, shadow_type(load.getType(), load.getDataLayout())),
                     builder.getFalse()};
}

void ValueFlows::leave(FoldingBuilder& builder, Instruction& user, Value* value, bool is_used) {
  const ValueShadow shadow = shadow_of(value);
  program_.call_hook(builder, "unwritten",
                     {builder.getInt64(0), builder.getInt64(0), any_bit(builder, shadow.bits),
                      is_used ? builder.getTrue() : shadow.is_computed, program_.site_of(user),
                      builder.getInt32(flows_.at(value))});
}

void ValueFlows::before_access(FoldingBuilder& builder, Instruction& instruction) {
  for (const Use& use : instruction.operands())
    if (shadows_.contains(use.get()))
      if (const Ending ending = ending_of(use);
          ending == Ending::Used || ending == Ending::PassedOn)
        leave(builder, instruction, use.get(), ending == Ending::Used);
  if (!flows_.contains(&instruction) || isa<LoadInst>(instruction))
    return;
  if (auto* phi = dyn_cast<PHINode>(&instruction)) {
    // The folder would draw conclusions from a phi that is not complete, so these stand in for now.
    const auto unknown = [&](Type* type) {
      return new LoadInst(type, PoisonValue::get(builder.getPtrTy()), "",
                          phi->getParent()->getFirstInsertionPt());
    };
    shadows_[phi] = {unknown(shadow_type(phi->getType(), phi->getDataLayout())),
                     unknown(builder.getInt1Ty())};
    phis_.push_back(phi);
  } else {
    const ValueShadow shadow =
        derive_shadow(builder, instruction, [&](Value* operand) { return shadow_of(operand); });
    shadows_[&instruction] = shadow;
  }
}

void ValueFlows::after_access(FoldingBuilder& builder, Instruction& instruction) {
  auto* store = dyn_cast<StoreInst>(&instruction);
  if (!store || !shadows_.contains(store->getValueOperand()))
    return;
  Value* value = store->getValueOperand();
  const ValueShadow shadow = shadow_of(value);
  const std::uint64_t size = store->getDataLayout().getTypeStoreSize(value->getType());
  Value* bits = reshape(builder, shadow.bits, builder.getIntNTy(8 * size));
  for (std::uint64_t offset = 0; offset < size; offset += abi::kWidestLoad)
    program_.call_hook(builder, "unwritten",
                       {builder.CreatePtrAdd(store->getPointerOperand(), builder.getInt64(offset)),
                        builder.getInt64(std::min(size - offset, abi::kWidestLoad)),
                        builder.CreateLShr(bits, 8 * offset), shadow.is_computed,
                        program_.site_of(*store), builder.getInt32(flows_.at(value))});
}

void ValueFlows::finish() {
  std::vector<std::pair<Instruction*, PHINode*>> replacements;
  for (PHINode* phi : phis_) {
    for (Value* ValueShadow::* part : {&ValueShadow::bits, &ValueShadow::is_computed}) {
      auto* stand_in = cast<Instruction>(shadow_of(phi).*part);
      PHINode* merged = PHINode::Create(stand_in->getType(), 2, "", phi->getIterator());
      for (auto [value, block] : zip_equal(phi->incoming_values(), phi->blocks()))
        merged->addIncoming(shadow_of(value).*part, block);
      replacements.emplace_back(stand_in, merged);
    }
  }
  for (auto [stand_in, merged] : replacements) {
    stand_in->replaceAllUsesWith(merged);
    stand_in->eraseFromParent();
  }
}

} // namespace offcheck::retarget
