// Chooses the check for one access, by what its pointer is known to lead to.
#pragma once

#include "abi/virtual_gpu.h"
#include "retarget/program.h"

namespace offcheck::retarget {

/// Whether the pointer may lead to memory whose marks have to be looked at.
bool leads_to_marks(const llvm::Value* pointer);

/// Whether the optimiser could have known that a load from there is safe, and made it early.
bool may_be_loaded_early(const llvm::LoadInst& load);

/// Adds its calls where the builder stands, for one instruction.
class AccessChecks {
public:
  AccessChecks(Program& program, llvm::IRBuilderBase& builder, llvm::Instruction& instruction)
      : program_(program), builder_(builder), instruction_(instruction) {}

  void check(abi::Access access, llvm::Value* pointer, llvm::Value* size);
  void check(abi::Access access, llvm::Value* pointer, llvm::Type* type);
  void check_copy(llvm::Value* to, llvm::Value* from, llvm::Value* size);
  /// Gives the unwritten bits, as an integer. The pointer leads to marks.
  llvm::Value* check_load(abi::Access access, llvm::LoadInst& load, std::uint32_t flow);

private:
  llvm::Value* check_word(abi::Access access, llvm::Value* pointer, std::uint64_t size,
                          std::uint32_t flow);
  void check_bounds(abi::Access access, llvm::Value* pointer, llvm::Value* size);
  llvm::Value* number(abi::Access access) const;

  Program& program_;
  llvm::IRBuilderBase& builder_;
  llvm::Instruction& instruction_;
};

} // namespace offcheck::retarget
