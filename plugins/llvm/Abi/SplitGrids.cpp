//===- SplitGrids.cpp - Let kernels run in pieces -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GridPiece.h"
#include "Passes.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace warpwave;

/// The implicit arguments start with the grid's size, then the block's.
constexpr unsigned BlockSizeOffset = sizeof(GridPiece::Blocks);

static SmallVector<Instruction *> findIntrinsicCalls(Module &M,
                                                     Intrinsic::ID ID) {
  SmallVector<Instruction *> Calls;
  if (Function *Declaration = Intrinsic::getDeclarationIfExists(&M, ID))
    for (User *Call : Declaration->users())
      Calls.push_back(cast<Instruction>(Call));
  return Calls;
}

/// The offsets that \p Reader adds to the pointer that it is given.
static ConstantRange getOffsets(const User &Reader) {
  auto *Address = dyn_cast<GetElementPtrInst>(&Reader);
  if (!Address)
    return APInt(64, 0);
  APInt Fixed(64, 0);
  SmallMapVector<Value *, APInt, 4> Scales;
  if (!Address->collectOffset(Address->getDataLayout(), 64, Scales, Fixed))
    return ConstantRange::getFull(64);
  ConstantRange Offsets = Fixed;
  for (auto &[Index, Scale] : Scales)
    Offsets = Offsets.add(computeConstantRange(Index, /*ForSigned=*/true)
                              .sextOrTrunc(64)
                              .multiply(Scale));
  return Offsets;
}

/// Whether \p Reader is a load of at most \p Bytes, or an address for such.
static bool loadsAtMost(const User &Reader, uint64_t Bytes) {
  auto IsSmallLoad = [&](const User *U) {
    auto *Load = dyn_cast<LoadInst>(U);
    return Load &&
           Load->getDataLayout().getTypeStoreSize(Load->getType()) <= Bytes;
  };
  if (isa<GetElementPtrInst, SelectInst, PHINode>(Reader))
    return all_of(Reader.users(), IsSmallLoad);
  return IsSmallLoad(&Reader);
}

namespace {
/// The uses of the implicit arguments that a GridPiece takes over.
struct Readers {
  SmallVector<Use *> OfGridSize;
  SmallVector<LoadInst *> OfBlockWidth;
};
} // namespace

/// Gives nothing if a use may read the grid's size and other arguments too.
static std::optional<Readers> findReaders(Module &M) {
  Readers Found;
  for (Instruction *Base :
       findIntrinsicCalls(M, Intrinsic::amdgcn_implicitarg_ptr)) {
    for (Use &U : Base->uses()) {
      User &Reader = *U.getUser();
      ConstantRange Offsets = getOffsets(Reader);
      uint64_t Last = Offsets.getUnsignedMax().getZExtValue();
      if (Offsets.getUnsignedMin().ult(BlockSizeOffset)) {
        if (Last >= BlockSizeOffset ||
            !loadsAtMost(Reader, BlockSizeOffset - Last))
          return std::nullopt;
        Found.OfGridSize.push_back(&U);
      } else if (Last == BlockSizeOffset) {
        for (User *Load : Reader.users())
          if (isa<LoadInst>(Load) && Load->getType()->isIntegerTy(16))
            Found.OfBlockWidth.push_back(cast<LoadInst>(Load));
      }
    }
  }
  return Found;
}

static void appendParameter(Function &Kernel) {
  LLVMContext &Context = Kernel.getContext();
  SmallVector<Type *> Types(Kernel.getFunctionType()->params());
  Types.push_back(PointerType::get(Context, AMDGPUAS::CONSTANT_ADDRESS));
  Function *New = Function::Create(
      FunctionType::get(Kernel.getReturnType(), Types, /*isVarArg=*/false),
      Kernel.getLinkage(), Kernel.getAddressSpace());
  Kernel.getParent()->getFunctionList().insert(Kernel.getIterator(), New);
  New->copyAttributesFrom(&Kernel);
  New->copyMetadata(&Kernel, /*Offset=*/0);
  New->setComdat(Kernel.getComdat());
  New->takeName(&Kernel);
  New->splice(New->begin(), &Kernel);
  for (auto [From, To] : zip(Kernel.args(), New->args())) {
    To.takeName(&From);
    From.replaceAllUsesWith(&To);
  }
  Kernel.replaceAllUsesWith(New);
  Kernel.eraseFromParent();

  Argument &Piece = *std::prev(New->arg_end());
  Piece.addAttr(Attribute::getWithByRefType(
      Context, ArrayType::get(Type::getInt8Ty(Context), sizeof(GridPiece))));
  Piece.addAttr(Attribute::getWithAlignment(Context, Align::Of<GridPiece>()));
  bool Discarded = Context.shouldDiscardValueNames();
  Context.setDiscardValueNames(false);
  Piece.setName(GridPiece::ParameterName);
  Context.setDiscardValueNames(Discarded);
}

/// A function cannot name its kernel's parameters, but the last of them lies
/// just before the implicit arguments.
static Value *getField(IRBuilder<> &Builder, int64_t Offset) {
  Function &F = *Builder.GetInsertBlock()->getParent();
  if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL)
    return Builder.CreateInBoundsPtrAdd(std::prev(F.arg_end()),
                                        Builder.getInt64(Offset));
  return Builder.CreatePtrAdd(
      Builder.CreateIntrinsic(Intrinsic::amdgcn_implicitarg_ptr, {}),
      Builder.getInt64(Offset - sizeof(GridPiece)));
}

static IRBuilder<> atEntryOf(Instruction &Reader) {
  BasicBlock &Entry = Reader.getFunction()->getEntryBlock();
  return IRBuilder<>(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
}

/// Loads a field whose value is in [\p Least, \p Limit).
static Value *loadField(IRBuilder<> &Builder, int64_t Offset, uint32_t Least,
                        uint32_t Limit) {
  LLVMContext &Context = Builder.getContext();
  LoadInst *Load =
      Builder.CreateLoad(Builder.getInt32Ty(), getField(Builder, Offset));
  Load->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(Context, {}));
  Load->setMetadata(LLVMContext::MD_noundef, MDNode::get(Context, {}));
  Load->setMetadata(
      LLVMContext::MD_range,
      MDBuilder(Context).createRange(APInt(32, Least), APInt(32, Limit)));
  return Load;
}

static void addFirstBlock(Instruction &Index) {
  IRBuilder<> Builder = atEntryOf(Index);
  Value *First =
      loadField(Builder, offsetof(GridPiece, FirstBlock), 0, INT32_MAX);
  auto *Sum = BinaryOperator::CreateNUWAdd(&Index, First, "",
                                           std::next(Index.getIterator()));
  Sum->setHasNoSignedWrap();
  Index.replaceUsesWithIf(Sum, [&](Use &U) { return U.getUser() != Sum; });
}

static void replaceBlockWidth(LoadInst &Load) {
  IRBuilder<> Builder = atEntryOf(Load);
  Value *Width = loadField(Builder, offsetof(GridPiece, BlockWidth), 1, 1025);
  Load.replaceAllUsesWith(
      Builder.CreateTrunc(Width, Load.getType(), "", /*IsNUW=*/true));
  Load.eraseFromParent();
}

PreservedAnalyses SplitGridsPass::run(Module &M, ModuleAnalysisManager &AM) {
  // The runtime refuses a wide grid for a kernel that lacks the parameter.
  std::optional<Readers> Found = findReaders(M);
  if (!Found)
    return PreservedAnalyses::all();

  auto &FAM = AM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  for (Function &F : make_early_inc_range(M)) {
    // An earlier compilation of relocatable code may have inferred this.
    F.removeFnAttr("amdgpu-no-implicitarg-ptr");
    if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL &&
        !F.isDeclaration()) {
      FAM.clear(F, F.getName());
      appendParameter(F);
    }
  }
  for (Instruction *Index :
       findIntrinsicCalls(M, Intrinsic::amdgcn_workgroup_id_x))
    addFirstBlock(*Index);
  for (LoadInst *Load : Found->OfBlockWidth)
    replaceBlockWidth(*Load);
  for (Use *U : Found->OfGridSize) {
    IRBuilder<> Builder = atEntryOf(*cast<Instruction>(U->getUser()));
    U->set(getField(Builder, offsetof(GridPiece, Blocks)));
  }
  return PreservedAnalyses::none();
}
