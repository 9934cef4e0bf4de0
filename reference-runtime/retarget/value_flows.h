// Follows the values that one function loads, to where their unwritten bits would matter.
#pragma once

#include "retarget/value_shadows.h"

#include <llvm/Analysis/InstSimplifyFolder.h>

namespace offcheck::retarget {

using FoldingBuilder = llvm::IRBuilder<llvm::InstSimplifyFolder>;

/// Whether a load's value is sure to matter in full, so that it need not be followed.
bool is_sure_to_be_used(const llvm::LoadInst& load);

/// Its caller visits the instructions so that each comes after its operands, phis apart.
class ValueFlows {
public:
  ValueFlows(Program& program, const std::vector<llvm::LoadInst*>& loads);

  /// The number of the flow that a load or a value made from one belongs to.
  std::optional<std::uint32_t> flow_of(const llvm::Value* value) const;

  /// For one of the loads. `bits` is an integer with the layout of its memory.
  void set_loaded(FoldingBuilder& builder, llvm::LoadInst& load, llvm::Value* bits);
  /// Adds what has to come before the check of the instruction's own access, and what after it.
  void before_access(FoldingBuilder& builder, llvm::Instruction& instruction);
  void after_access(FoldingBuilder& builder, llvm::Instruction& instruction);
  void finish();

private:
  ValueShadow shadow_of(llvm::Value* value) const;
  void leave(FoldingBuilder& builder, llvm::Instruction& user, llvm::Value* value, bool is_used);

  Program& program_;
  llvm::DenseMap<const llvm::Value*, std::uint32_t> flows_;
  llvm::DenseMap<const llvm::Value*, ValueShadow> shadows_;
  std::vector<llvm::PHINode*> phis_;
};

} // namespace offcheck::retarget
