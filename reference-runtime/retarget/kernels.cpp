#include "abi/gpu_kernel.h"
#include "abi/virtual_gpu.h"
#include "retarget/steps.h"

#include <llvm/ADT/SetVector.h>

namespace offcheck::retarget {

using namespace llvm;

namespace {

/// The type of a parameter whose value is passed in memory, or null.
Type* memory_type(const Argument& parameter) {
  return parameter.hasByValAttr() ? parameter.getParamByValType() : parameter.getParamByRefType();
}

std::uint64_t launch_bound(const Function& function) {
  // NVIDIA's is a size for each axis, and AMD's is a range for their product.
  SmallVector<StringRef> axes;
  function.getFnAttribute("nvvm.maxntid").getValueAsString().split(axes, ',', -1, false);
  StringRef range = function.getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
  if (!range.empty())
    axes = {range.split(',').second};
  std::uint64_t bound = axes.empty() ? abi::kMostBlockThreads : 1;
  for (StringRef axis : axes)
    if (std::uint64_t size = 0; !axis.getAsInteger(10, size))
      bound *= size;
  return std::min<std::uint64_t>(bound, abi::kMostBlockThreads);
}

KernelFunction describe(Function& function) {
  const DataLayout& layout = function.getDataLayout();
  KernelFunction kernel{function.getName().str(), &function, {}, launch_bound(function)};
  std::uint64_t offset = 0;
  for (const Argument& parameter : function.args()) {
    Type* in_memory = memory_type(parameter);
    Type* type = in_memory ? in_memory : parameter.getType();
    offset = alignTo(offset, layout.getABITypeAlign(type));
    const std::uint64_t size = layout.getTypeAllocSize(type);
    kernel.parameters.emplace_back(offset, size);
    offset += size;
  }
  return kernel;
}

/// Turns llvm.global_ctors or llvm.global_dtors into a function that makes the calls.
Function* gather_calls(Module& module, StringRef list_name, StringRef name, bool reverse) {
  GlobalVariable* list = module.getNamedGlobal(list_name);
  if (!list)
    return nullptr;
  std::multimap<std::uint64_t, Value*> by_priority;
  for (const Use& row : list->getInitializer()->operands()) {
    auto* fields = cast<Constant>(row.get());
    by_priority.emplace(fields->getAggregateElement(0U)->getUniqueInteger().getZExtValue(),
                        fields->getAggregateElement(1U));
  }
  std::vector<std::pair<std::uint64_t, Value*>> calls(by_priority.begin(), by_priority.end());
  if (reverse)
    std::ranges::reverse(calls);

  IRBuilder<> builder(module.getContext());
  FunctionType* type = FunctionType::get(builder.getVoidTy(), false);
  Function* function = Function::Create(type, GlobalValue::ExternalLinkage, name, module);
  builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", function));
  for (auto [priority, callee] : calls)
    builder.CreateCall(type, callee);
  builder.CreateRetVoid();
  list->eraseFromParent();
  return function;
}

std::uint64_t stack_needed(const Program& program, Function& kernel) {
  // For what the code generator spills: unoptimised code keeps most values in memory.
  constexpr std::uint64_t kBytesPerInstruction = 4, kBytesPerCall = 128;
  SetVector<Function*> reached;
  reached.insert(&kernel);
  bool calls_through_pointers = false;
  std::uint64_t total = 0;
  for (std::size_t index = 0; index < reached.size(); ++index) {
    total += kBytesPerCall;
    for (Instruction& instruction : instructions(*reached[index])) {
      total += kBytesPerInstruction;
      if (auto* variable = dyn_cast<AllocaInst>(&instruction))
        total += variable->getAllocationSize(kernel.getDataLayout()).value_or(TypeSize::getZero()) +
                 variable->getAlign().value();
      auto* call = dyn_cast<CallBase>(&instruction);
      if (!call)
        continue;
      if (auto* callee = dyn_cast<Function>(call->getCalledOperand()))
        reached.insert(callee);
      else if (!std::exchange(calls_through_pointers, true))
        for (Function* function : program.gpu_functions())
          if (function->hasAddressTaken())
            reached.insert(function);
    }
  }
  return total;
}

Function* make_entry(Program& program, const KernelFunction& kernel) {
  Module& module = program.module();
  IRBuilder<> builder(module.getContext());
  Type* pointer = builder.getPtrTy();
  Function* entry =
      Function::Create(FunctionType::get(builder.getVoidTy(), {pointer, pointer}, false),
                       GlobalValue::InternalLinkage, "start." + kernel.name, module);
  builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", entry));
  program.call_hook(builder, "start", {entry->getArg(0)});

  SmallVector<Value*> arguments;
  for (auto [parameter, extent] : zip_equal(kernel.function->args(), kernel.parameters)) {
    Value* place = builder.CreatePtrAdd(entry->getArg(1), builder.getInt64(extent.first));
    Type* in_memory = memory_type(parameter);
    if (!in_memory) {
      arguments.push_back(builder.CreateAlignedLoad(parameter.getType(), place, Align(1)));
      continue;
    }
    // Each thread gets a copy, as the arguments themselves are in the host's memory.
    AllocaInst* copy = builder.CreateAlloca(in_memory);
    copy->setAlignment(std::max(copy->getAlign(), parameter.getParamAlign().valueOrOne()));
    builder.CreateMemCpy(copy, copy->getAlign(), place, Align(1), extent.second);
    arguments.push_back(convert(builder, copy, parameter.getType()));
    parameter.removeAttr(Attribute::ByVal);
    parameter.removeAttr(Attribute::ByRef);
  }
  // If it were inlined, its first look at the running thread could move above the line that sets
  // it.
  kernel.function->removeFnAttr(Attribute::AlwaysInline);
  kernel.function->addFnAttr(Attribute::NoInline);
  kernel.function->setLinkage(GlobalValue::InternalLinkage);
  builder.CreateCall(kernel.function, arguments)->setAttributes(kernel.function->getAttributes());
  builder.CreateRetVoid();
  return entry;
}

} // namespace

std::vector<KernelFunction> collect_kernels(Program& program) {
  Module& module = program.module();
  std::vector<KernelFunction> kernels;
  for (Function& function : module)
    if (!function.isDeclaration() && function.hasKernelCallingConv())
      kernels.push_back(describe(function));
  for (Function* function :
       {gather_calls(module, "llvm.global_ctors", abi::kConstructorKernel, false),
        gather_calls(module, "llvm.global_dtors", abi::kDestructorKernel, true)})
    if (function)
      kernels.push_back(describe(*function));
  // Nothing calls a kernel, and none may be dropped as unused.
  for (const KernelFunction& kernel : kernels)
    kernel.function->setLinkage(GlobalValue::ExternalLinkage);
  return kernels;
}

void export_kernels(Program& program, const std::vector<KernelFunction>& kernels,
                    std::uint64_t shared_size) {
  Module& module = program.module();
  IRBuilder<> builder(module.getContext());
  for (const KernelFunction& kernel : kernels) {
    std::vector<std::uint32_t> extents;
    for (auto [offset, size] : kernel.parameters)
      extents.insert(extents.end(), {offset, size});
    Function* entry = make_entry(program, kernel);
    export_constant(
        module, abi::kKernelSymbolPrefix + kernel.name,
        ConstantStruct::getAnon(
            {entry, add_constant(module, ConstantDataArray::get(module.getContext(), extents)),
             builder.getInt64(kernel.parameters.size()), builder.getInt64(shared_size),
             builder.getInt64(stack_needed(program, *entry)),
             builder.getInt64(kernel.max_threads)}));
  }
  export_constant(
      module, abi::kVirtualImageSymbol,
      ConstantStruct::getAnon({builder.getInt64(abi::kVirtualImageVersion), program.emit_sites()}));
}

} // namespace offcheck::retarget
