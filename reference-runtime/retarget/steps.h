// The steps of retargeting, in the order in which they are taken.
#pragma once

#include "retarget/program.h"

#include <llvm/Target/TargetMachine.h>

namespace offcheck::retarget {

struct KernelFunction {
  std::string name;
  llvm::Function* function;
  /// The offset and size of each parameter, by the GPU's rules for a struct of them.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> parameters;
  std::uint64_t max_threads;
};

/// Finds the kernels, and makes two more for the program's constructors and destructors.
std::vector<KernelFunction> collect_kernels(Program& program);

/// Fixes all that depends on the GPU's data layout or calling convention, then gives the module the
/// CPU's, and its symbols their prefix.
void move_to_cpu(Program& program, const llvm::TargetMachine& machine);

/// Links the support library, and has it stand in for the GPU's intrinsics and math functions.
/// Throws LinkError for whatever is then still undefined, and for inline assembly.
void link_support(Program& program, std::unique_ptr<llvm::Module> support);

/// Lets waiting threads give way, and has each thread keep track of where it is.
void add_scheduling_points(Program& program);

/// Checks each access, use of a loaded value, call through a pointer and growth of the stack that
/// could be a bad one. Returns whether the blocks of the device heap are reported.
bool add_checks(Program& program);

/// Puts red zones around the variables, and tells the runtime where they are.
void export_layout(Program& program, bool reports_heap_blocks);

/// Puts shared variables at offsets from the block's memory. Returns the size of the static ones.
std::uint64_t place_shared_memory(Program& program);

/// Adds what the runtime looks for: an entry function and a description for each kernel.
void export_kernels(Program& program, const std::vector<KernelFunction>& kernels,
                    std::uint64_t shared_size);

std::unique_ptr<llvm::TargetMachine> make_cpu_target(bool optimise);
void remove_unused(llvm::Module& module);
/// Unoptimised code passes each value through memory, where it could not be followed.
void keep_locals_in_registers(llvm::Module& module);
void expand_variadic_functions(llvm::Module& module);
void write_object(llvm::Module& module, llvm::TargetMachine& machine, const std::string& path);

} // namespace offcheck::retarget
