#include "gpu_link/vendor_math.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/TargetParser/TargetParser.h>
#include <stdexcept>

namespace offcheck::gpu_link {
namespace {

using namespace llvm;

StringRef name_of(Intrinsic::ID id) {
  return Intrinsic::getBaseName(id).split('.').second;
}

/// The code generators refuse these, or expand them into approximations that C does not allow.
bool needs_library(Intrinsic::ID id) {
  return id != Intrinsic::not_intrinsic && !Intrinsic::isTargetIntrinsic(id) &&
         is_contained({"acos", "asin",   "atan",    "atan2", "cos",    "cosh", "exp",   "exp10",
                       "exp2", "llrint", "llround", "log",   "log10",  "log2", "lrint", "lround",
                       "modf", "pow",    "powi",    "sin",   "sincos", "sinh", "tan",   "tanh"},
                      name_of(id));
}

/// Narrower types are worked on as float.
Value* call_library(IRBuilderBase& builder, StringRef name, ArrayRef<Value*> operands) {
  Module& module = *builder.GetInsertBlock()->getModule();
  Type* const type = operands.front()->getType();
  const bool wide = type->isDoubleTy();
  Type* const real = wide ? type : builder.getFloatTy();
  const std::string symbol =
      module.getTargetTriple().isAMDGPU()
          ? ("__ocml_" + (name == "powi" ? "pown" : name) + (wide ? "_f64" : "_f32")).str()
          : ("__nv_" + name + (wide ? "" : "f")).str();
  SmallVector<Value*> arguments;
  SmallVector<Type*> types;
  for (Value* operand : operands) {
    arguments.push_back(operand->getType() == type
                            ? builder.CreateFPExt(operand, real)
                            : builder.CreateSExtOrTrunc(operand, builder.getInt32Ty()));
    types.push_back(arguments.back()->getType());
  }
  const FunctionCallee callee =
      module.getOrInsertFunction(symbol, FunctionType::get(real, types, false));
  return builder.CreateFPTrunc(builder.CreateCall(callee, arguments), type);
}

/// The one or two results of an intrinsic, for operands that are not vectors.
SmallVector<Value*, 2> compute(IRBuilderBase& builder, const CallInst& call,
                               ArrayRef<Value*> operands) {
  Value* const x = operands.front();
  const auto to_integer = [&](Intrinsic::ID rounding) {
    return builder.CreateFPToSI(builder.CreateUnaryIntrinsic(rounding, x),
                                call.getType()->getScalarType());
  };
  switch (const Intrinsic::ID id = call.getIntrinsicID()) {
  case Intrinsic::lrint:
  case Intrinsic::llrint:
    return {builder.CreateFreeze(to_integer(Intrinsic::rint))};
  case Intrinsic::lround:
  case Intrinsic::llround:
    return {builder.CreateFreeze(to_integer(Intrinsic::round))};
  case Intrinsic::sincos:
    return {call_library(builder, "sin", x), call_library(builder, "cos", x)};
  case Intrinsic::modf: {
    Value* const whole = builder.CreateUnaryIntrinsic(Intrinsic::trunc, x);
    // An infinity equals its whole part, but their difference is no number.
    Value* const fraction =
        builder.CreateSelect(builder.CreateFCmpOEQ(x, whole), ConstantFP::getZero(x->getType()),
                             builder.CreateFSub(x, whole));
    return {builder.CreateCopySign(fraction, x), whole};
  }
  default:
    return {call_library(builder, name_of(id), operands)};
  }
}

void replace_intrinsic(CallInst& call) {
  IRBuilder<> builder(&call);
  auto* const vector = dyn_cast<FixedVectorType>(call.getArgOperand(0)->getType());
  auto* const pair = dyn_cast<StructType>(call.getType());
  SmallVector<Value*, 2> results(pair ? 2 : 1,
                                 PoisonValue::get(pair ? pair->getElementType(0) : call.getType()));
  for (unsigned lane = 0; lane < (vector ? vector->getNumElements() : 1); ++lane) {
    SmallVector<Value*> operands(call.args());
    for (Value*& operand : operands)
      if (operand->getType()->isVectorTy())
        operand = builder.CreateExtractElement(operand, lane);
    const SmallVector<Value*, 2> values = compute(builder, call, operands);
    for (auto [result, value] : zip_equal(results, values))
      result = vector ? builder.CreateInsertElement(result, value, lane) : value;
  }
  Value* result = pair ? PoisonValue::get(pair) : results.front();
  for (unsigned index = 0; pair && index < results.size(); ++index)
    result = builder.CreateInsertValue(result, results[index], index);
  call.replaceAllUsesWith(result);
  call.eraseFromParent();
}

SmallVector<CallInst*> calls_of(Function& function) {
  SmallVector<CallInst*> calls;
  for (User* user : function.users())
    if (auto* call = dyn_cast<CallInst>(user); call && call->getCalledOperand() == &function)
      calls.push_back(call);
  return calls;
}

void replace_intrinsics(Module& module) {
  SmallVector<CallInst*> calls;
  for (Function& function : module)
    if (needs_library(function.getIntrinsicID()) &&
        function.getArg(0)->getType()->getScalarSizeInBits() <= 64)
      calls.append(calls_of(function));
  for (CallInst* call : calls)
    replace_intrinsic(*call);
}

/// flang writes a complex number as a structure, where AMD's library has a vector.
Value* as_type(IRBuilderBase& builder, Value* value, Type* type) {
  const bool to_vector = value->getType()->isStructTy() && type->isVectorTy();
  if (!to_vector && !(value->getType()->isVectorTy() && type->isStructTy()))
    return value;
  Value* result = PoisonValue::get(type);
  for (unsigned part = 0; part < 2; ++part)
    result =
        to_vector
            ? builder.CreateInsertElement(result, builder.CreateExtractValue(value, part), part)
            : builder.CreateInsertValue(result, builder.CreateExtractElement(value, part), part);
  return result;
}

void mend_calls(Function& function) {
  const auto refuse = [&] {
    throw std::runtime_error("'" + function.getName().str() +
                             "' is called with other types than the math library gives it");
  };
  for (CallInst* call : calls_of(function)) {
    if (call->getFunctionType() == function.getFunctionType())
      continue;
    if (call->arg_size() != function.arg_size())
      refuse();
    IRBuilder<> builder(call);
    SmallVector<Value*> arguments(call->args());
    for (auto [argument, parameter] : zip_equal(arguments, function.args()))
      if (argument = as_type(builder, argument, parameter.getType());
          argument->getType() != parameter.getType())
        refuse();
    Value* result = as_type(builder, builder.CreateCall(&function, arguments), call->getType());
    if (result->getType() != call->getType())
      refuse();
    call->replaceAllUsesWith(result);
    call->eraseFromParent();
  }
}

/// AMD's library asks through constants how it is to work. The answers give C's semantics.
void define_controls(Module& module, StringRef processor) {
  const AMDGPU::IsaVersion isa = AMDGPU::getIsaVersion(processor);
  const std::pair<const char*, unsigned> controls[] = {
      {"__oclc_ISA_version", isa.Major * 1000 + isa.Minor * 100 + isa.Stepping},
      {"__oclc_correctly_rounded_sqrt32", 1},
      {"__oclc_daz_opt", 0},
      {"__oclc_finite_only_opt", 0},
      {"__oclc_unsafe_math_opt", 0}};
  for (const auto& [name, value] : controls) {
    if (GlobalVariable* control = module.getNamedGlobal(name);
        control && control->isDeclaration()) {
      control->setInitializer(ConstantInt::get(control->getValueType(), value));
      control->setLinkage(GlobalValue::InternalLinkage);
    }
  }
}

/// Whether the library defines anything that the program lacks.
bool link_library(Module& module, const std::string& path) {
  SMDiagnostic problem;
  std::unique_ptr<Module> library = getLazyIRFileModule(path, problem, module.getContext());
  if (!library)
    throw std::runtime_error("cannot read the math library " + path + ": " +
                             problem.getMessage().str());
  if (library->getTargetTriple().getArch() != module.getTargetTriple().getArch())
    throw std::runtime_error("the math library " + path + " is for " +
                             library->getTargetTriple().str() + ", not for " +
                             module.getTargetTriple().str());
  library->setTargetTriple(module.getTargetTriple());
  library->setDataLayout(module.getDataLayout());

  SmallVector<Function*> functions;
  const auto make_private = [&](Module& merged, const StringSet<>& names) {
    for (const StringRef name : names.keys()) {
      GlobalValue* const symbol = merged.getNamedValue(name);
      if (!symbol || symbol->isDeclaration())
        continue;
      symbol->setLinkage(GlobalValue::InternalLinkage);
      if (auto* function = dyn_cast<Function>(symbol))
        functions.push_back(function);
    }
  };
  if (Linker::linkModules(module, std::move(library), Linker::LinkOnlyNeeded, make_private))
    throw std::runtime_error("cannot link the math library " + path);
  for (Function* function : functions)
    mend_calls(*function);
  return !functions.empty();
}

bool calls_library(const Function& function) {
  return function.isDeclaration() && !function.use_empty() &&
         (function.getName().starts_with("__nv_") || function.getName().starts_with("__ocml_"));
}

} // namespace

bool add_vendor_math(Module& program, const std::string& library, const std::string& processor) {
  replace_intrinsics(program);
  if (none_of(program, calls_library) || !link_library(program, library))
    return false;
  define_controls(program, processor);
  return true;
}

} // namespace offcheck::gpu_link
