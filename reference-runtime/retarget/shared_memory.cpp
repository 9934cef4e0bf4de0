#include "retarget/steps.h"

#include <llvm/IR/ReplaceConstant.h>

namespace offcheck::retarget {

using namespace llvm;

std::uint64_t place_shared_memory(Program& program) {
  Module& module = program.module();
  const DataLayout& layout = module.getDataLayout();
  std::vector<Constant*> variables;
  std::map<const Value*, std::uint64_t> offsets;
  std::uint64_t size = 0;
  Align dynamic_alignment(16);
  for (GlobalVariable& variable : module.globals()) {
    if (variable.getAddressSpace() != kSharedSpace)
      continue;
    variables.push_back(&variable);
    const Align alignment = layout.getPreferredAlign(&variable);
    if (variable.isDeclaration()) {
      dynamic_alignment = std::max(dynamic_alignment, alignment);
    } else {
      offsets[&variable] = size = alignTo(size, alignment);
      size += layout.getTypeAllocSize(variable.getValueType());
    }
  }
  // Every array that is only declared is the block's dynamic memory, which follows the rest.
  size = alignTo(size, dynamic_alignment);

  convertUsersOfConstantsToInstructions(variables);
  for (Constant* constant : variables) {
    auto& variable = cast<GlobalVariable>(*constant);
    const std::uint64_t offset = variable.isDeclaration() ? size : offsets[&variable];
    std::map<Function*, Value*> addresses;
    variable.removeDeadConstantUsers();
    for (Use& use : make_early_inc_range(variable.uses())) {
      auto* instruction = dyn_cast<Instruction>(use.getUser());
      if (!instruction)
        throw LinkError("the address of the shared variable '" + Program::source_name(variable) +
                        "' initialises a global, but each block has its own");
      Function* function = instruction->getFunction();
      Value*& address = addresses[function];
      if (!address) {
        IRBuilder<> builder(&function->getEntryBlock(), entry_point(*function));
        address = builder.CreateIntToPtr(
            builder.CreateAdd(program.call_hook(builder, "shared_base"), builder.getInt64(offset)),
            variable.getType());
      }
      use.set(address);
    }
    variable.eraseFromParent();
  }
  return size;
}

} // namespace offcheck::retarget
