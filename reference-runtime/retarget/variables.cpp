#include "abi/virtual_gpu.h"
#include "retarget/steps.h"

namespace offcheck::retarget {

using namespace llvm;

namespace {

bool needs_red_zones(const GlobalVariable& variable) {
  return !variable.isDeclaration() && !variable.hasPrivateLinkage() && !variable.isThreadLocal() &&
         variable.getAddressSpace() != kSharedSpace &&
         variable.getName().starts_with(abi::kGpuSymbolPrefix);
}

/// Gives the address of the variable, which is now the middle of a larger one.
Constant* add_red_zones(GlobalVariable& variable) {
  Module& module = *variable.getParent();
  IRBuilder<> builder(module.getContext());
  const Align alignment = module.getDataLayout().getPreferredAlign(&variable);
  const std::uint64_t before = alignTo(abi::kVariableRedZone, alignment);
  const auto zeros = [&](std::uint64_t size) {
    return Constant::getNullValue(ArrayType::get(builder.getInt8Ty(), size));
  };
  Constant* contents = ConstantStruct::getAnon(
      {zeros(before), variable.getInitializer(), zeros(abi::kVariableRedZone)}, true);
  auto* whole = new GlobalVariable(module, contents->getType(), variable.isConstant(),
                                   GlobalValue::PrivateLinkage, contents, "", nullptr,
                                   GlobalValue::NotThreadLocal, variable.getAddressSpace(),
                                   variable.isExternallyInitialized());
  whole->setAlignment(alignment);
  auto* address = cast<Constant>(builder.CreateInBoundsPtrAdd(whole, builder.getInt64(before)));
  variable.replaceAllUsesWith(address);
  if (!variable.hasLocalLinkage()) {
    // An alias of a private variable has a size of its own in the symbol table.
    GlobalAlias* alias = GlobalAlias::create(variable.getValueType(), variable.getAddressSpace(),
                                             GlobalValue::ExternalLinkage, "", address, &module);
    alias->setVisibility(variable.getVisibility());
    alias->takeName(&variable);
  }
  variable.eraseFromParent();
  return address;
}

} // namespace

void export_layout(Program& program, bool reports_heap_blocks) {
  Module& module = program.module();
  IRBuilder<> builder(module.getContext());
  std::vector<Constant*> ranges;
  for (GlobalVariable& variable : make_early_inc_range(module.globals())) {
    if (!needs_red_zones(variable))
      continue;
    const std::uint64_t size = module.getDataLayout().getTypeAllocSize(variable.getValueType());
    ranges.push_back(ConstantStruct::getAnon(
        {ConstantExpr::getPointerCast(add_red_zones(variable), builder.getPtrTy()),
         builder.getInt64(size)}));
  }
  Type* range = StructType::get(builder.getPtrTy(), builder.getInt64Ty());
  export_constant(
      module, abi::kVirtualLayoutSymbol,
      ConstantStruct::getAnon(
          {add_constant(module, ConstantArray::get(ArrayType::get(range, ranges.size()), ranges)),
           builder.getInt64(ranges.size()), builder.getInt64(reports_heap_blocks ? 1 : 0)}));
}

} // namespace offcheck::retarget
