//===- Outline.cpp - Deferring collective ops -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A deferred op becomes a call to a convergent declaration. That carries the op
// as MLIR text, so it survives in bitcode and needs no second description.
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::ptx;

/// Prints a function that applies `op` to its arguments.
static std::string printAsFunction(Operation *op, LLVM::LLVMFunctionType type) {
  ImplicitLocOpBuilder builder(op->getLoc(), op->getContext());
  OwningOpRef<LLVM::LLVMFuncOp> function =
      LLVM::LLVMFuncOp::create(builder, "op", type);
  builder.setInsertionPointToEnd(function->addEntryBlock(builder));
  Operation *copy = builder.clone(*op);
  copy->setOperands(function->getArguments());
  Value all = LLVM::PoisonOp::create(builder, type.getReturnType());
  for (auto [index, result] : llvm::enumerate(copy->getResults()))
    all = LLVM::InsertValueOp::create(builder, all, result, index);
  LLVM::ReturnOp::create(builder, all);

  std::string text;
  llvm::raw_string_ostream os(text);
  function->print(os, OpPrintingFlags().assumeVerified());
  return text;
}

static std::string getWaitsFor(Operation *op) {
  const Instruction &instruction = getInstruction(op->getName());
  for (auto [field, value] :
       llvm::zip(instruction.getFields(), instruction.getValues(op)))
    if (field.name == "membermask")
      return value ? llvm::utostr(op->getNumOperands() - 1) : "nobody";
  // The lanes of a warp may not reach a matrix instruction apart.
  return op->getName().stripDialect() == "bar" ? "block" : "nobody";
}

Values Emitter::defer() {
  auto resultType = LLVM::LLVMStructType::getLiteral(
      context, llvm::to_vector(op->getResultTypes()));
  auto initialize = [&](LLVM::LLVMFuncOp function) {
    function.setPassthroughAttr(getArrayAttr(
        {getStrArrayAttr({names::deferredOp,
                          printAsFunction(op, function.getFunctionType())}),
         getStrArrayAttr({names::waitsFor, getWaitsFor(op)}),
         getStringAttr("nocallback"), getStringAttr("nofree")}));
    function.setWillReturn(true);
    // Other lanes read the operands, so the call counts even if it is unused.
    using enum LLVM::ModRefInfo;
    bool reads = hasSingleEffect<MemoryEffects::Read>(op);
    if (reads || op->hasTrait<RegistersOnly>())
      function.setMemoryEffectsAttr(LLVM::MemoryEffectsAttr::get(
          context, /*other=*/reads ? Ref : NoModRef,
          /*argMem=*/reads ? Ref : NoModRef, /*inaccessibleMem=*/ModRef,
          NoModRef, NoModRef, NoModRef));
  };
  std::string name = llvm::formatv(
      "ptx.{0}.{1}", findVariant(op)->getSpelling(), op->getNumOperands());
  auto callee = declare(name, resultType, op->getOperandTypes(), initialize);
  Value all =
      LLVM::CallOp::create(*this, callee, op->getOperands()).getResult();
  Values results;
  for (int64_t index : llvm::seq(op->getNumResults()))
    results.push_back(LLVM::ExtractValueOp::create(*this, all, index));
  return results;
}
