#include "retarget/program.h"

#include "abi/virtual_gpu.h"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/DebugInfoMetadata.h>

namespace offcheck::retarget {

using namespace llvm;

Program::Program(Module& module) : module_(module), is_amd_(module.getTargetTriple().isAMDGCN()) {
  if (!is_amd_ && module.getTargetTriple().getArch() != Triple::nvptx64)
    throw LinkError("the virtual GPU runs code for nvptx64 and amdgcn, and this is for " +
                    module.getTargetTriple().str());
}

bool Program::is_gpu_code(const Function& function) {
  return !function.isDeclaration() && function.getName().starts_with(abi::kGpuSymbolPrefix);
}

std::vector<Function*> Program::gpu_functions() const {
  std::vector<Function*> functions;
  for (Function& function : module_)
    if (is_gpu_code(function))
      functions.push_back(&function);
  return functions;
}

bool Program::is_math(const Function& function) {
  return function.getName().starts_with("offcheck_nv_") ||
         function.getName().starts_with("offcheck_ocml_");
}

std::string Program::source_name(const GlobalValue& symbol) {
  StringRef name = symbol.getName();
  name.consume_front(abi::kGpuSymbolPrefix);
  return demangle(name);
}

Value* Program::call_hook(IRBuilderBase& builder, StringRef name,
                          ArrayRef<Value*> arguments) const {
  Function* hook = module_.getFunction(("offcheck_hook_" + name).str());
  if (!hook)
    throw LinkError("the support library is of another version: it has no hook '" + name.str() +
                    "'");
  SmallVector<Value*> converted;
  for (auto [argument, parameter] : zip_equal(arguments, hook->args()))
    converted.push_back(convert(builder, argument, parameter.getType()));
  return builder.CreateCall(hook, converted);
}

Constant* Program::text(const std::string& value) {
  Constant*& constant = texts_[value];
  if (!constant)
    constant = add_constant(module_, ConstantDataArray::getString(module_.getContext(), value));
  return constant;
}

Value* Program::new_site(const Instruction& instruction) {
  IRBuilder<> builder(module_.getContext());
  const DILocation* location = instruction.getDebugLoc().get();
  Constant* site = ConstantStruct::getAnon({text(source_name(*instruction.getFunction())),
                                            text(location ? location->getFilename().str() : ""),
                                            builder.getInt64(location ? location->getLine() : 0)});
  sites_.push_back(site);
  return builder.getInt32(sites_.size() - 1);
}

Value* Program::site_of(const Instruction& instruction) {
  // A load that the optimiser has moved has no line, but what uses it may.
  const auto has_line = [](const User* user) {
    const DebugLoc& location = cast<Instruction>(user)->getDebugLoc();
    return location && location.getLine() != 0;
  };
  const auto user = find_if(instruction.users(), has_line);
  const Instruction& placed = has_line(&instruction) || user == instruction.user_end()
                                  ? instruction
                                  : *cast<Instruction>(*user);
  const DebugLoc& location = placed.getDebugLoc();
  Value*& site = check_sites_[{placed.getFunction(), location ? location.getScope() : nullptr,
                               location ? location.getLine() : 0}];
  if (!site)
    site = new_site(placed);
  return site;
}

std::uint32_t Program::new_flow() {
  return flows_++ % abi::kFlows;
}

Constant* Program::emit_sites() {
  if (sites_.empty())
    return ConstantPointerNull::get(PointerType::getUnqual(module_.getContext()));
  return add_constant(
      module_, ConstantArray::get(ArrayType::get(sites_[0]->getType(), sites_.size()), sites_));
}

Value* convert(IRBuilderBase& builder, Value* value, Type* type) {
  if (value->getType()->isPointerTy())
    return builder.CreatePointerCast(value, type);
  if (type->isPointerTy())
    return builder.CreateIntToPtr(value, type);
  return type->isIntegerTy() && value->getType()->isIntegerTy()
             ? builder.CreateZExtOrTrunc(value, type)
             : builder.CreateBitCast(value, type);
}

BasicBlock::iterator entry_point(Function& function) {
  return function.getEntryBlock().getFirstInsertionPt();
}

std::vector<Instruction*> snapshot(Function& function) {
  std::vector<Instruction*> all;
  for (Instruction& instruction : instructions(function))
    all.push_back(&instruction);
  return all;
}

GlobalVariable* add_constant(Module& module, Constant* value) {
  return new GlobalVariable(module, value->getType(), true, GlobalValue::PrivateLinkage, value);
}

void export_constant(Module& module, const Twine& name, Constant* value) {
  GlobalVariable* variable = add_constant(module, value);
  variable->setName(name);
  variable->setLinkage(GlobalValue::ExternalLinkage);
  variable->setVisibility(GlobalValue::ProtectedVisibility);
}

} // namespace offcheck::retarget
