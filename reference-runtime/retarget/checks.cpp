#include "retarget/access_checks.h"
#include "retarget/heap.h"
#include "retarget/steps.h"
#include "retarget/value_flows.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SCCIterator.h>
#include <llvm/Analysis/CallGraph.h>
#include <llvm/IR/IntrinsicInst.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

using abi::Access;

class FunctionChecker {
public:
  FunctionChecker(Program& program, const Heap& heap, Function& function)
      : program_(program), heap_(heap) {
    std::vector<LoadInst*> followed;
    for (BasicBlock* block : ReversePostOrderTraversal<Function*>(&function)) {
      for (Instruction& instruction : *block) {
        steps_.push_back(&instruction);
        auto* load = dyn_cast<LoadInst>(&instruction);
        if (!load || load->use_empty() || !leads_to_marks(load->getPointerOperand()))
          continue;
        if (is_sure_to_be_used(*load))
          used_.insert(load);
        else if (shadow_type(load->getType(), load->getDataLayout()))
          followed.push_back(load);
      }
    }
    flows_ = std::make_unique<ValueFlows>(program, followed);
  }

  void run() {
    const DataLayout& layout = program_.module().getDataLayout();
    FoldingBuilder builder(program_.module().getContext(), InstSimplifyFolder(layout));
    for (Instruction* instruction : steps_) {
      builder.SetInsertPoint(instruction);
      flows_->before_access(builder, *instruction);
      visit(builder, *instruction);
      flows_->after_access(builder, *instruction);
    }
    flows_->finish();
  }

private:
  void visit(FoldingBuilder& builder, Instruction& instruction) {
    AccessChecks checks(program_, builder, instruction);
    if (auto* load = dyn_cast<LoadInst>(&instruction)) {
      if (const std::optional<std::uint32_t> flow = flows_->flow_of(load)) {
        const Access access = may_be_loaded_early(*load) ? Access::EarlyLoad : Access::Load;
        flows_->set_loaded(builder, *load, checks.check_load(access, *load, *flow));
      } else {
        checks.check(used_.contains(load) ? Access::Use : Access::Read, load->getPointerOperand(),
                     load->getType());
      }
    } else if (auto* store = dyn_cast<StoreInst>(&instruction)) {
      checks.check(Access::Write, store->getPointerOperand(), store->getValueOperand()->getType());
    } else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(instruction)) {
      // A loop around a compare-and-swap has loaded the value first, padding and all.
      auto* update = dyn_cast<AtomicRMWInst>(&instruction);
      checks.check(update && update->getOperation() != AtomicRMWInst::Xchg ? Access::Update
                                                                           : Access::Write,
                   instruction.getOperand(0), instruction.getOperand(1)->getType());
    } else if (auto* copy = dyn_cast<MemTransferInst>(&instruction)) {
      checks.check_copy(copy->getRawDest(), copy->getRawSource(), copy->getLength());
    } else if (auto* fill = dyn_cast<MemIntrinsic>(&instruction)) {
      checks.check(Access::Write, fill->getRawDest(), fill->getLength());
    } else if (auto* call = dyn_cast<CallBase>(&instruction)) {
      visit_call(builder, checks, *call);
    } else if (auto* variable = dyn_cast<AllocaInst>(&instruction)) {
      if (!isa<Constant>(variable->getArraySize()))
        program_.call_hook(
            builder, "stack",
            {builder.CreateMul(convert(builder, variable->getArraySize(), builder.getInt64Ty()),
                               builder.getInt64(variable->getDataLayout().getTypeStoreSize(
                                   variable->getAllocatedType())))});
    }
  }

  void visit_call(FoldingBuilder& builder, AccessChecks& checks, CallBase& call) {
    if (!isa<Function, GlobalAlias>(call.getCalledOperand()))
      program_.call_hook(builder, "call", {call.getCalledOperand(), program_.site_of(call)});
    const Function* callee = call.getCalledFunction();
    for (unsigned index = 0; index < call.arg_size(); ++index) {
      Value* argument = call.getArgOperand(index);
      if (Type* copied = call.getParamByValType(index)) {
        checks.check(Access::Read, argument, copied);
      } else if (callee && Program::is_math(*callee) && argument->getType()->isPointerTy()) {
        // It takes a further result.
        const bool is_integer =
            callee->getName().contains("frexp") || callee->getName().contains("remquo");
        checks.check(Access::Write, argument,
                     is_integer ? builder.getInt32Ty() : call.getArgOperand(0)->getType());
      }
    }
    heap_.report(call);
  }

  Program& program_;
  const Heap& heap_;
  std::vector<Instruction*> steps_;
  std::set<const LoadInst*> used_;
  std::unique_ptr<ValueFlows> flows_;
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

bool add_checks(Program& program) {
  const std::set<Function*> recursive = functions_that_may_recurse(program.module());
  const Heap heap(program);
  for (Function* function : program.gpu_functions()) {
    if (!heap.owns(*function))
      FunctionChecker(program, heap, *function).run();
    if (recursive.contains(function)) {
      IRBuilder<> builder(&function->getEntryBlock(), entry_point(*function));
      program.call_hook(builder, "stack", {builder.getInt64(0)});
    }
  }
  return heap.is_followed();
}

} // namespace offcheck::retarget
