#include "gpu_link/finish.h"

#include "gpu_link/vendor_math.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Module.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/SourceMgr.h>
#include <stdexcept>

namespace offcheck::gpu_link {
namespace {

using namespace llvm;

/// PTX has no dots in its names, and the code generator respells only private ones. Nothing outside
/// the program can refer to such a name, as to flang's for the lock of a critical construct.
void hide_unspellable_names(Module& module) {
  for (GlobalValue& symbol : module.global_values())
    if (!symbol.isDeclaration() && !symbol.hasLocalLinkage() && symbol.getName().contains('.') &&
        !symbol.getName().starts_with("llvm."))
      symbol.setLinkage(GlobalValue::InternalLinkage);
}

/// ptxas refuses to optimise code with more debug information than its lines. clang's driver knows
/// that; flang's does not, nor can any driver when only the link is optimised.
void keep_only_lines(Module& module) {
  const auto has_more = [](const DICompileUnit* unit) {
    return unit->getEmissionKind() != DICompileUnit::DebugDirectivesOnly;
  };
  if (none_of(module.debug_compile_units(), has_more))
    return;
  stripNonLineTableDebugInfo(module);
  DebugInfoFinder found;
  found.processModule(module);
  module.getOrInsertNamedMetadata("llvm.dbg.cu")->clearOperands();
  for (const DICompileUnit* unit : found.compile_units()) {
    DIBuilder builder(module);
    DICompileUnit* const lines =
        builder.createCompileUnit(unit->getSourceLanguage(), unit->getFile(), unit->getProducer(),
                                  true, "", 0, "", DICompileUnit::DebugDirectivesOnly);
    builder.finalize();
    for (DISubprogram* function : found.subprograms())
      if (function->getUnit() == unit)
        function->replaceUnit(lines);
  }
}

} // namespace

bool finish_bitcode(const std::string& path, const Finishing& how) {
  LLVMContext context;
  SMDiagnostic problem;
  const std::unique_ptr<Module> module = parseIRFile(path, problem, context);
  if (!module)
    throw std::runtime_error("cannot read " + path + ": " + problem.getMessage().str());
  const bool has_math = add_vendor_math(*module, how.math_library, how.processor);
  if (module->getTargetTriple().isNVPTX()) {
    hide_unspellable_names(*module);
    if (how.optimise)
      keep_only_lines(*module);
  }
  if (Error error = writeToOutput(path, [&](raw_ostream& file) {
        WriteBitcodeToFile(*module, file);
        return Error::success();
      }))
    throw std::runtime_error(toString(std::move(error)));
  return has_math;
}

} // namespace offcheck::gpu_link
