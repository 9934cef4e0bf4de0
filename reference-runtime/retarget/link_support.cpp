#include "abi/virtual_gpu.h"
#include "retarget/steps.h"

#include <llvm/IR/InlineAsm.h>
#include <llvm/Linker/Linker.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

std::string stand_in_name(StringRef name) {
  if (!name.consume_front("llvm.") && !name.consume_front("__"))
    return {};
  std::string result = "offcheck_" + name.str();
  std::ranges::replace(result, '.', '_');
  return result;
}

/// "f" for the first function or variable that uses `value`.
std::string describe_user(const Value& value) {
  for (const User* user : value.users()) {
    if (auto* instruction = dyn_cast<Instruction>(user))
      return Program::source_name(*instruction->getFunction());
    if (auto* symbol = dyn_cast<GlobalValue>(user))
      return Program::source_name(*symbol);
    if (std::string further = describe_user(*user); !further.empty())
      return further;
  }
  return {};
}

/// The call's arguments, with each aggregate taken apart.
SmallVector<Value*> argument_parts(IRBuilderBase& builder, CallInst& call) {
  SmallVector<Value*> parts;
  for (Value* argument : call.args()) {
    if (auto* aggregate = dyn_cast<StructType>(argument->getType()))
      for (unsigned index = 0; index < aggregate->getNumElements(); ++index)
        parts.push_back(builder.CreateExtractValue(argument, index));
    else
      parts.push_back(argument);
  }
  return parts;
}

/// Compilers spell a complex result in several ways, which share registers on a GPU but not here.
Value* convert_result(IRBuilderBase& builder, Value* result, Type* type) {
  if (!type->isAggregateType())
    return convert(builder, result, type);
  Function& function = *builder.GetInsertBlock()->getParent();
  Value* slot =
      IRBuilder<>(&function.getEntryBlock(), entry_point(function)).CreateAlloca(result->getType());
  builder.CreateAlignedStore(result, slot, Align(1));
  return builder.CreateAlignedLoad(type, slot, Align(1));
}

/// If `from` is `to`, this mends only the calls that expect another form of aggregate result.
void redirect_calls(Function& from, Function& to) {
  for (User* user : SmallVector<User*>(from.users())) {
    auto* call = dyn_cast<CallInst>(user);
    if (!call || call->getCalledOperand() != &from)
      continue;
    if (&from == &to && (call->getType() == to.getReturnType() || !call->getType()->isArrayTy()))
      continue;
    IRBuilder<> builder(call);
    SmallVector<Value*> arguments = argument_parts(builder, *call);
    if (arguments.size() != to.arg_size())
      continue;
    for (auto [argument, parameter] : zip_equal(arguments, to.args()))
      argument = convert(builder, argument, parameter.getType());
    CallInst* result = builder.CreateCall(&to, arguments);
    result->setAttributes(to.getAttributes().removeFnAttributes(to.getContext()));
    if (!call->getType()->isVoidTy())
      call->replaceAllUsesWith(convert_result(builder, result, call->getType()));
    call->eraseFromParent();
  }
}

/// Two forms need no processor: the empty one that only stops the optimiser, and the sleep that
/// <gpuintrin.h> writes this way.
void replace_assembly(Program& program, std::set<std::string>& errors) {
  for (Function* function : program.gpu_functions()) {
    for (Instruction* instruction : snapshot(*function)) {
      auto* call = dyn_cast<CallBase>(instruction);
      if (!call || !call->isInlineAsm())
        continue;
      const StringRef text = cast<InlineAsm>(call->getCalledOperand())->getAsmString().trim();
      if (call->getType()->isVoidTy() && (text.empty() || text.starts_with("nanosleep.u32"))) {
        IRBuilder<> builder(call);
        program.call_hook(builder, "poll");
        builder.CreateFence(AtomicOrdering::SequentiallyConsistent, SyncScope::SingleThread);
        call->eraseFromParent();
      } else {
        errors.insert("the virtual GPU cannot run inline assembly: \"" + text.str() + "\" in " +
                      Program::source_name(*function));
      }
    }
  }
  if (!program.module().getModuleInlineAsm().empty())
    errors.insert("the virtual GPU cannot run inline assembly outside a function");
}

} // namespace

void link_support(Program& program, std::unique_ptr<Module> support) {
  Module& module = program.module();
  for (Function& function : module)
    if (function.getReturnType()->isArrayTy())
      redirect_calls(function, function);

  // Out of the way first, so that what the support library imports cannot define them.
  std::vector<std::pair<GlobalValue*, std::string>> undefined;
  for (GlobalValue& symbol : module.global_values()) {
    const std::string name = symbol.getName().str();
    if (!symbol.isDeclaration() || symbol.getAddressSpace() == kSharedSpace)
      continue;
    undefined.emplace_back(&symbol, name);
    if (!name.starts_with("llvm."))
      symbol.setName(abi::kGpuSymbolPrefix + name);
  }

  std::set<std::string> support_symbols;
  for (const GlobalValue& symbol : support->global_values())
    if (!symbol.isDeclaration() && symbol.hasHiddenVisibility())
      support_symbols.insert(symbol.getName().str());
  support->setTargetTriple(module.getTargetTriple());
  if (Linker::linkModules(module, std::move(support)))
    throw LinkError("cannot link the virtual GPU's support library");
  for (const std::string& name : support_symbols)
    if (GlobalValue* symbol = module.getNamedValue(name))
      symbol->setLinkage(GlobalValue::InternalLinkage);

  std::set<std::string> errors;
  replace_assembly(program, errors);
  for (const auto& [symbol, name] : undefined) {
    auto* function = dyn_cast<Function>(symbol);
    if (Function* stand_in = function ? module.getFunction(stand_in_name(name)) : nullptr)
      redirect_calls(*function, *stand_in);
    symbol->removeDeadConstantUsers();
    const bool is_intrinsic = function && function->isIntrinsic();
    if (symbol->use_empty() || symbol->hasExternalWeakLinkage() ||
        (is_intrinsic && function->getIntrinsicID() && !function->isTargetIntrinsic()))
      continue;
    errors.insert((is_intrinsic ? "the virtual GPU does not know the intrinsic '"
                                : "undefined device symbol '") +
                  Program::source_name(*symbol) + "', used by " + describe_user(*symbol));
  }
  if (!errors.empty())
    throw LinkError(join(errors, "\n"));
}

} // namespace offcheck::retarget
