//===- LaunchBounds.cpp - Compiles a kernel for its launches --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The Clang plugin leaves an assumption on a kernel whose launches it has all
// seen: their one block shape, or else their most threads. This pass makes it
// binding. The shim refuses a launch that does not fit.
//
//===----------------------------------------------------------------------===//

#include "Tuning/Passes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/Assumptions.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;
using namespace warpwave;

static constexpr StringLiteral ThreadRange = "amdgpu-flat-work-group-size";

/// Such as "32x8x1" or "256". Empty if there is none.
static StringRef getAssumedBound(const Function &F) {
  for (StringRef Assumption : getAssumptions(F))
    if (Assumption.consume_front("warpwave_block="))
      return Assumption;
  return "";
}

static unsigned getDeclaredLimit(const Function &Kernel) {
  unsigned Limit = 1024;
  StringRef Range = Kernel.getFnAttribute(ThreadRange).getValueAsString();
  Range.split(',').second.getAsInteger(10, Limit);
  return Limit;
}

/// LLVM's back end would find these ranges, but too late for its optimiser.
static void limitThreadIndices(Function &Kernel, ArrayRef<unsigned> Limits) {
  constexpr Intrinsic::ID Indices[] = {Intrinsic::amdgcn_workitem_id_x,
                                       Intrinsic::amdgcn_workitem_id_y,
                                       Intrinsic::amdgcn_workitem_id_z};
  for (Instruction &I : instructions(Kernel))
    if (auto *Call = dyn_cast<IntrinsicInst>(&I))
      for (auto [Index, Limit] : zip(Indices, Limits))
        if (Call->getIntrinsicID() == Index)
          Call->addRangeRetAttr({APInt(32, 0), APInt(32, Limit)});
}

PreservedAnalyses LaunchBoundsPass::run(Function &F,
                                        FunctionAnalysisManager &AM) {
  StringRef Bound = getAssumedBound(F);
  if (Bound.empty())
    return PreservedAnalyses::all();
  SmallVector<unsigned> Extents;
  for (StringRef Text : split(Bound, 'x'))
    Text.getAsInteger(10, Extents.emplace_back());
  unsigned Threads = product_of(Extents);
  // A launch beyond __launch_bounds__ must still fail.
  if (Threads > getDeclaredLimit(F))
    return PreservedAnalyses::all();

  bool IsExact = Extents.size() == 3;
  F.addFnAttr(ThreadRange,
              utostr(IsExact ? Threads : 1) + "," + utostr(Threads));
  limitThreadIndices(F, Extents);
  if (IsExact) {
    auto ToMetadata = [&](unsigned Extent) -> Metadata * {
      return ConstantAsMetadata::get(
          ConstantInt::get(Type::getInt32Ty(F.getContext()), Extent));
    };
    F.setMetadata(
        "reqd_work_group_size",
        MDNode::get(F.getContext(), map_to_vector(Extents, ToMetadata)));
  }
  AM.getResult<OptimizationRemarkEmitterAnalysis>(F).emit([&] {
    return OptimizationRemark(Name, "Inferred", &F)
           << "every launch has blocks of " << (IsExact ? "" : "at most ")
           << Bound << " threads";
  });
  return PreservedAnalyses::none();
}
