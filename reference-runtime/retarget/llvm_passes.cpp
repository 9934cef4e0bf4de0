// The steps that LLVM's own passes carry out.
#include "retarget/steps.h"

#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Verifier.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Transforms/IPO/ExpandVariadics.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

template <typename Fill>
void run_passes(Module& module, TargetMachine* machine, Fill fill) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager groups;
  ModuleAnalysisManager modules;
  PassBuilder builder(machine);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(groups);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, groups, modules);
  ModulePassManager passes;
  fill(builder, passes);
  passes.run(module, modules);
}

void run_pipeline(Module& module, TargetMachine* machine, StringRef pipeline) {
  run_passes(module, machine, [&](PassBuilder& builder, ModulePassManager& passes) {
    cantFail(builder.parsePassPipeline(passes, pipeline));
  });
}

} // namespace

std::unique_ptr<TargetMachine> make_cpu_target(bool optimise) {
  LLVMInitializeX86TargetInfo();
  LLVMInitializeX86Target();
  LLVMInitializeX86TargetMC();
  LLVMInitializeX86AsmPrinter();
  const Triple triple("x86_64-pc-linux-gnu");
  std::string error;
  const Target* target = TargetRegistry::lookupTarget(triple, error);
  if (!target)
    throw LinkError(error);
  // This level has the 16-byte atomics and the bit counts that GPU code expects.
  return std::unique_ptr<TargetMachine>(
      target->createTargetMachine(triple, "x86-64-v2", "", {}, Reloc::PIC_, std::nullopt,
                                  optimise ? CodeGenOptLevel::Less : CodeGenOptLevel::None));
}

void remove_unused(Module& module) {
  run_pipeline(module, nullptr, "globaldce");
}

void keep_locals_in_registers(Module& module) {
  run_pipeline(module, nullptr, "function(sroa<preserve-cfg>)");
}

void expand_variadic_functions(Module& module) {
  run_passes(module, nullptr, [](PassBuilder&, ModulePassManager& passes) {
    passes.addPass(ExpandVariadicsPass(ExpandVariadicsMode::Lowering));
  });
}

void write_object(Module& module, TargetMachine& machine, const std::string& path) {
  std::string problems;
  raw_string_ostream stream(problems);
  if (verifyModule(module, &stream))
    throw LinkError("retargeting left the program invalid; please report this:\n" + problems);

  // The GPU's own pipeline has optimised the program, so this one only tidies what was added.
  run_pipeline(
      module, &machine,
      machine.getOptLevel() == CodeGenOptLevel::None
          ? "globaldce,always-inline,globaldce"
          : "globaldce,always-inline,globaldce,function(early-cse<memssa>,loop-mssa(licm))");

  std::error_code error;
  raw_fd_ostream file(path, error, sys::fs::OF_None);
  legacy::PassManager passes;
  if (!error && !machine.addPassesToEmitFile(passes, file, nullptr, CodeGenFileType::ObjectFile)) {
    passes.run(module);
    file.close();
    error = file.error();
    file.clear_error();
  }
  if (error)
    throw LinkError("cannot write " + path + ": " + error.message());
}

} // namespace offcheck::retarget
