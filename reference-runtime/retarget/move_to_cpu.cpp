// Address spaces stay as they are, since x86-64 treats them all alike. AMD's pointers to shared and
// private memory grow from 32 bits to 64, and the runtime keeps that memory below 4 GB.
#include "abi/virtual_gpu.h"
#include "retarget/steps.h"

#include <llvm/Analysis/Utils/Local.h>
#include <llvm/IR/DebugInfo.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

bool is_short_pointer(const DataLayout& layout, Type* type) {
  return type->isPtrOrPtrVectorTy() && layout.getPointerTypeSizeInBits(type) < 64;
}

bool holds_short_pointer(const DataLayout& layout, Type* type) {
  return is_short_pointer(layout, type) ||
         any_of(type->subtypes(), [&](Type* part) { return holds_short_pointer(layout, part); });
}

/// Keeps short pointers short in memory, and what lies after one at the same offset.
void fix_short_pointers(Instruction& instruction) {
  const DataLayout& layout = instruction.getDataLayout();
  IRBuilder<> builder(&instruction);
  Value* replacement = nullptr;
  if (auto* element = dyn_cast<GetElementPtrInst>(&instruction)) {
    if (holds_short_pointer(layout, element->getSourceElementType()))
      replacement = builder.CreatePtrAdd(element->getPointerOperand(),
                                         emitGEPOffset(&builder, layout, element));
  } else if (auto* load = dyn_cast<LoadInst>(&instruction)) {
    if (is_short_pointer(layout, load->getType())) {
      LoadInst* number = builder.CreateAlignedLoad(layout.getIntPtrType(load->getType()),
                                                   load->getPointerOperand(), load->getAlign(),
                                                   load->isVolatile());
      number->setAtomic(load->getOrdering(), load->getSyncScopeID());
      replacement = builder.CreateIntToPtr(number, load->getType());
    }
  } else if (auto* store = dyn_cast<StoreInst>(&instruction)) {
    Value* value = store->getValueOperand();
    if (is_short_pointer(layout, value->getType()))
      store->setOperand(
          0, builder.Insert(new PtrToIntInst(value, layout.getIntPtrType(value->getType()))));
  }
  if (replacement) {
    instruction.replaceAllUsesWith(replacement);
    instruction.eraseFromParent();
  }
}

/// A block's threads share one thread of the host, so only the compiler has to keep their order.
void fix_fence(FenceInst& fence) {
  const StringRef scope = fence.getContext().getSyncScopeName(fence.getSyncScopeID()).value_or("");
  const bool within_block = scope.starts_with("workgroup") || scope.starts_with("wavefront") ||
                            scope.starts_with("singlethread") || scope == "block";
  fence.setSyncScopeID(within_block ? SyncScope::SingleThread : SyncScope::System);
}

/// Drops the GPU's processor, and promises that the added checks and pauses would break.
template <typename FunctionOrCall>
void fix_attributes(FunctionOrCall& item) {
  for (Attribute::AttrKind kind : {Attribute::Memory, Attribute::NoSync, Attribute::WillReturn,
                                   Attribute::Speculatable, Attribute::NoCallback})
    item.removeFnAttr(kind);
  for (StringRef name : {"target-cpu", "target-features"})
    item.removeFnAttr(name);
  if (item.getCallingConv() != CallingConv::Fast)
    item.setCallingConv(CallingConv::C);
}

/// The CPU would otherwise run on into whatever function comes next.
void trap_at(UnreachableInst& end) {
  const auto* call = dyn_cast_or_null<CallBase>(end.getPrevNode());
  if (!call || !call->doesNotReturn())
    IRBuilder<>(&end).CreateIntrinsic(Intrinsic::trap, {});
}

void drop_metadata_variables(Module& module) {
  for (GlobalVariable& variable : make_early_inc_range(module.globals()))
    if (variable.getSection() == "llvm.metadata")
      variable.eraseFromParent();
}

} // namespace

void move_to_cpu(Program& program, const TargetMachine& machine) {
  Module& module = program.module();
  drop_metadata_variables(module);
  // -fprofile-use leaves the weights of calls, between functions of which some will go.
  if (module.getModuleFlag("CG Profile"))
    module.setModuleFlag(Module::Append, "CG Profile", MDTuple::get(module.getContext(), {}));
  remove_unused(module);
  expand_variadic_functions(module);
  // The locations of variables are written for the GPU's memory.
  stripNonLineTableDebugInfo(module);

  for (Function& function : module) {
    if (function.isIntrinsic())
      continue;
    fix_attributes(function);
    for (Instruction* instruction : snapshot(function)) {
      if (auto* call = dyn_cast<CallBase>(instruction))
        fix_attributes(*call);
      else if (auto* fence = dyn_cast<FenceInst>(instruction))
        fix_fence(*fence);
      else if (auto* end = dyn_cast<UnreachableInst>(instruction))
        trap_at(*end);
      else if (program.is_amd())
        fix_short_pointers(*instruction);
    }
  }

  for (GlobalValue& symbol : module.global_values()) {
    if (symbol.isDeclaration())
      continue;
    if (auto* object = dyn_cast<GlobalObject>(&symbol)) {
      object->setComdat(nullptr);
      object->setSection("");
    }
    symbol.setName(abi::kGpuSymbolPrefix + symbol.getName().str());
  }

  // -fPIE on the command line reaches device code too, but an image is a shared object.
  module.setModuleFlag(Module::Max, "PIE Level", PIELevel::Default);
  module.setTargetTriple(machine.getTargetTriple());
  module.setDataLayout(machine.createDataLayout());
}

} // namespace offcheck::retarget
