#include "abi/virtual_gpu.h"
#include "retarget/steps.h"

#include <llvm/ADT/SCCIterator.h>
#include <llvm/Analysis/CallGraph.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IntrinsicInst.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

/// Whether the pointer could lead to memory that is not the device's or the thread's own.
bool needs_check(const Value* pointer) {
  const Value* object = getUnderlyingObject(pointer);
  return pointer->getType()->getPointerAddressSpace() <= kGlobalSpace &&
         object->getType()->getPointerAddressSpace() <= kGlobalSpace &&
         !isa<AllocaInst, GlobalVariable>(object);
}

class Checker {
public:
  explicit Checker(Program& program) : program_(program) {}

  void visit(Instruction& instruction) {
    IRBuilder<> builder(&instruction);
    auto check = [&](abi::Access access, Value* pointer, Value* size) {
      if (needs_check(pointer))
        program_.call_hook(builder, "access",
                           {builder.getInt32(static_cast<std::uint32_t>(access)), pointer, size,
                            site_of(instruction)});
    };
    auto size_of = [&](const Value* value) {
      return builder.getInt64(instruction.getDataLayout().getTypeStoreSize(value->getType()));
    };

    if (auto* load = dyn_cast<LoadInst>(&instruction)) {
      check(abi::Access::Read, load->getPointerOperand(), size_of(load));
    } else if (auto* store = dyn_cast<StoreInst>(&instruction)) {
      check(abi::Access::Write, store->getPointerOperand(), size_of(store->getValueOperand()));
    } else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction)) {
      check(abi::Access::Write, instruction.getOperand(0), size_of(instruction.getOperand(1)));
    } else if (auto* fill = dyn_cast<MemIntrinsic>(&instruction)) {
      if (auto* copy = dyn_cast<MemTransferInst>(fill))
        check(abi::Access::Read, copy->getRawSource(), copy->getLength());
      check(abi::Access::Write, fill->getRawDest(), fill->getLength());
    } else if (auto* call = dyn_cast<CallBase>(&instruction)) {
      if (!isa<Function, GlobalAlias>(call->getCalledOperand()))
        program_.call_hook(builder, "call", {call->getCalledOperand(), site_of(instruction)});
      for (unsigned index = 0; index < call->arg_size(); ++index)
        if (Type* copied = call->getParamByValType(index))
          check(abi::Access::Read, call->getArgOperand(index), size_of(PoisonValue::get(copied)));
    } else if (auto* variable = dyn_cast<AllocaInst>(&instruction)) {
      if (!isa<Constant>(variable->getArraySize()))
        program_.call_hook(
            builder, "stack",
            {builder.CreateMul(convert(builder, variable->getArraySize(), builder.getInt64Ty()),
                               size_of(PoisonValue::get(variable->getAllocatedType())))});
    }
  }

private:
  /// Checks on one line share a site.
  Value* site_of(const Instruction& instruction) {
    const DebugLoc& location = instruction.getDebugLoc();
    Value*& site = sites_[{instruction.getFunction(), location ? location.getScope() : nullptr,
                           location ? location.getLine() : 0}];
    if (!site)
      site = program_.new_site(instruction);
    return site;
  }

  Program& program_;
  std::map<std::tuple<const Function*, const void*, unsigned>, Value*> sites_;
};

/// A kernel's stack has room for each function once, so only these can overflow it.
std::set<Function*> functions_that_may_recurse(Module& module) {
  std::set<Function*> found;
  CallGraph graph(module);
  for (auto group = scc_begin(&graph); !group.isAtEnd(); ++group)
    for (CallGraphNode* node : *group)
      if (Function* function = node->getFunction())
        if (group.hasCycle() || function->hasAddressTaken())
          found.insert(function);
  return found;
}

} // namespace

void add_checks(Program& program) {
  const std::set<Function*> recursive = functions_that_may_recurse(program.module());
  Checker checker(program);
  for (Function* function : program.gpu_functions()) {
    for (Instruction* instruction : snapshot(*function))
      checker.visit(*instruction);
    if (recursive.contains(function)) {
      IRBuilder<> builder(&function->getEntryBlock(), entry_point(*function));
      program.call_hook(builder, "stack", {builder.getInt64(0)});
    }
  }
}

} // namespace offcheck::retarget
