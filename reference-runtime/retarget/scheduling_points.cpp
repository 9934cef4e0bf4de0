// Fibers run until they wait, so a thread that waits by reading memory must be made to give way.
// And fibers do not move in step, so the runtime has to work out which lanes would be at a warp
// operation together. For that each thread records the calls that led to where it is, and the calls
// of a function are numbered in the order in which lanes in lockstep would reach them.
#include "retarget/steps.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

/// The functions from which a call can lead to one of some given ones.
class Callers {
public:
  Callers(Module& module, std::initializer_list<StringRef> names) {
    for (StringRef name : names)
      add(module.getFunction(name));
    // A call through a pointer may go to any function whose address is taken.
    through_pointers_ =
        any_of(found_, [](Function* function) { return function->hasAddressTaken(); });
    if (through_pointers_)
      for (Function& function : module)
        if (any_of(instructions(function), is_indirect_call))
          add(&function);
  }

  bool leads_there(const Instruction& instruction) const {
    auto* call = dyn_cast<CallBase>(&instruction);
    return is_indirect_call(instruction)
               ? through_pointers_
               : call && found_.contains(cast<Function>(call->getCalledOperand()));
  }

private:
  static bool is_indirect_call(const Instruction& instruction) {
    auto* call = dyn_cast<CallBase>(&instruction);
    return call && !isa<Function>(call->getCalledOperand());
  }

  void add(Function* function) {
    if (function && found_.insert(function).second)
      for (User* user : function->users())
        if (auto* call = dyn_cast<CallBase>(user))
          add(call->getFunction());
  }

  std::set<Function*> found_;
  bool through_pointers_ = false;
};

bool is_poll(const Instruction& instruction) {
  return (instruction.isAtomic() || instruction.isVolatile()) && !instruction.use_empty();
}

/// Whether nothing but another thread of the block can end the loop.
bool only_watches_shared_memory(const Loop& loop) {
  bool polls = false;
  for (const BasicBlock* block : loop.blocks()) {
    for (const Instruction& instruction : *block) {
      auto* load = dyn_cast<LoadInst>(&instruction);
      if (load && load->getPointerAddressSpace() == kSharedSpace)
        polls |= is_poll(*load);
      else if (isa<PHINode, CallBase>(instruction) || instruction.mayReadOrWriteMemory())
        return false;
    }
  }
  return polls && loop.getLoopLatch();
}

/// Makes the loop pause whenever it goes round, and say whether it has done so before.
void add_wait(Program& program, const Loop& loop) {
  BasicBlock *header = loop.getHeader(), *latch = loop.getLoopLatch();
  BasicBlock* way_back = BasicBlock::Create(header->getContext(), "", header->getParent());
  latch->getTerminator()->replaceSuccessorWith(header, way_back);
  IRBuilder<> builder(header, header->begin());
  PHINode* again = builder.CreatePHI(builder.getInt1Ty(), 2);
  builder.SetInsertPoint(way_back);
  program.call_hook(builder, "wait", {again});
  builder.CreateBr(header);
  for (BasicBlock* predecessor : predecessors(header))
    again->addIncoming(builder.getInt1(predecessor == way_back), predecessor);
}

void add_pauses(Program& program, Function& function) {
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  std::set<const Loop*> waits;
  for (const Loop* loop : loops.getLoopsInPreorder())
    if (loop->isInnermost() && only_watches_shared_memory(*loop))
      waits.insert(loop);
  for (Instruction* instruction : snapshot(function)) {
    if (is_poll(*instruction) && !waits.contains(loops.getLoopFor(instruction->getParent()))) {
      IRBuilder<> builder(instruction);
      program.call_hook(builder, "poll");
    }
  }
  for (const Loop* loop : loops.getLoopsInPreorder())
    if (waits.contains(loop))
      add_wait(program, *loop);
}

/// Lanes that skip part of a loop's body wait for the others before they go round again.
void add_reconvergence(Program& program, Function& function, const Callers& converging) {
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  for (const Loop* loop : loops.getLoopsInPreorder()) {
    if (none_of(loop->blocks(), [&](const BasicBlock* block) {
          return any_of(*block,
                        [&](const Instruction& step) { return converging.leads_there(step); });
        }))
      continue;
    SmallVector<BasicBlock*> latches;
    loop->getLoopLatches(latches);
    BasicBlock* last =
        latches.size() == 1 ? latches[0] : SplitBlockPredecessors(loop->getHeader(), latches, "");
    IRBuilder<> builder(last->getTerminator());
    program.call_hook(builder, "reconverge");
  }
}

/// Each block comes after those that lead to it, and a loop's blocks before all that follow it.
std::vector<BasicBlock*> lockstep_order(Function& function) {
  const DominatorTree dominators(function);
  const LoopInfo loops(dominators);
  std::vector<BasicBlock*> blocks;
  std::map<const BasicBlock*, std::vector<std::size_t>> keys;
  for (BasicBlock* block : ReversePostOrderTraversal<Function*>(&function)) {
    // A header's key ends in its own number. The rest of its loop extends that key.
    const Loop* loop = loops.getLoopFor(block);
    if (loop && loop->getHeader() == block)
      loop = loop->getParentLoop();
    std::vector<std::size_t>& key = keys[block];
    if (loop)
      key = keys[loop->getHeader()];
    key.push_back(blocks.size());
    blocks.push_back(block);
  }
  llvm::sort(blocks, [&](BasicBlock* one, BasicBlock* other) { return keys[one] < keys[other]; });
  return blocks;
}

void add_marks(Program& program, Function& function, const Callers& stopping) {
  std::vector<Instruction*> calls;
  for (BasicBlock* block : lockstep_order(function))
    for (Instruction& instruction : *block)
      if (stopping.leads_there(instruction))
        calls.push_back(&instruction);
  if (calls.empty())
    return;
  IRBuilder<> builder(&function.getEntryBlock(), entry_point(function));
  Value* depth = program.call_hook(builder, "depth");
  for (Instruction* call : calls) {
    builder.SetInsertPoint(call);
    program.call_hook(builder, "mark", {depth, program.new_site(*call)});
  }
}

} // namespace

void add_scheduling_points(Program& program) {
  Module& module = program.module();
  for (Function* function : program.gpu_functions())
    add_pauses(program, *function);

  // NVIDIA's other warp operations name their lanes.
  const Callers converging(module,
                           {program.is_amd() ? "__offcheck_gpu_warp" : "offcheck_nvvm_activemask"});
  for (Function* function : program.gpu_functions())
    add_reconvergence(program, *function, converging);

  const Callers stopping(module, {"__offcheck_gpu_barrier", "__offcheck_gpu_warp",
                                  "__offcheck_gpu_pause", "offcheck_trap"});
  for (Function* function : program.gpu_functions())
    add_marks(program, *function, stopping);
}

} // namespace offcheck::retarget
