#include "retarget/heap.h"

#include "abi/virtual_gpu.h"

namespace offcheck::retarget {

using namespace llvm;

namespace {

// The optimiser may add to a name.
bool allocates(const Function& function) {
  return function.getName().contains("_ZN8offcheck6device13heap_allocateE");
}
bool frees(const Function& function) {
  return function.getName().contains("_ZN8offcheck6device9heap_freeE");
}

std::set<const Function*> reached_from(const Function& root) {
  std::set<const Function*> reached;
  for (SmallVector<const Function*> pending{&root}; !pending.empty();)
    if (const Function* function = pending.pop_back_val(); reached.insert(function).second)
      for (const Instruction& instruction : instructions(*function))
        if (auto* call = dyn_cast<CallBase>(&instruction); call && call->getCalledFunction())
          pending.push_back(call->getCalledFunction());
  return reached;
}

} // namespace

Heap::Heap(Program& program) : program_(program) {
  const Function* barrier = program.module().getFunction("__offcheck_gpu_barrier");
  for (const Function* function : program.gpu_functions()) {
    if (!allocates(*function) && !frees(*function))
      continue;
    if (frees(*function) &&
        (function->arg_size() != 1 || !function->getArg(0)->getType()->isPointerTy())) {
      own_.clear();
      return;
    }
    std::set<const Function*> reached = reached_from(*function);
    if (reached.contains(barrier))
      collective_.insert(function);
    own_.merge(reached);
  }
}

void Heap::report(CallBase& call) const {
  const Function* callee = call.getCalledFunction();
  if (!is_followed() || !callee)
    return;
  const auto tell = [&](Instruction* before, abi::HeapEvent event, Value* block) {
    IRBuilder<> builder(before);
    program_.call_hook(builder, "heap",
                       {builder.getInt32(static_cast<std::uint32_t>(event)), block,
                        program_.site_of(call), builder.getInt1(collective_.contains(callee))});
  };
  if (allocates(*callee) && call.getType()->isPointerTy())
    tell(call.getNextNode(), abi::HeapEvent::Allocated, &call);
  else if (frees(*callee))
    tell(&call, abi::HeapEvent::Freeing, call.getArgOperand(0));
}

} // namespace offcheck::retarget
