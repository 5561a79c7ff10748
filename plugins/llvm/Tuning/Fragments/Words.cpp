//===- Words.cpp - The 32-bit registers in a value ------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tuning/Fragments/Words.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace warpwave;

static constexpr unsigned WordBits = 32;

static bool isWrapper(Type *Ty) {
  return Ty->isStructTy() && Ty->getStructNumElements() == 1;
}

static Type *getContents(Type *Ty) {
  return isWrapper(Ty) ? Ty->getStructElementType(0) : Ty;
}

unsigned warpwave::countWords(Type *Ty) {
  unsigned Bits = getContents(Ty)->getPrimitiveSizeInBits();
  return Bits % WordBits ? 0 : Bits / WordBits;
}

static std::optional<Word> getShuffledWord(ShuffleVectorInst &Shuffle,
                                           unsigned Index) {
  unsigned PerOperand = countWords(Shuffle.getOperand(0)->getType());
  SmallVector<int> Mask;
  if (!PerOperand || !scaleShuffleMaskElts(countWords(Shuffle.getType()),
                                           Shuffle.getShuffleMask(), Mask))
    return std::nullopt;
  if (Mask[Index] == PoisonMaskElem)
    return std::nullopt;
  return Word{Shuffle.getOperand(Mask[Index] / PerOperand),
              Mask[Index] % PerOperand};
}

/// The operand's word that `I` passes on as its word `Index`, if it does.
static std::optional<Word> getCopiedWord(Instruction &I, unsigned Index) {
  if (isa<BitCastInst>(I) ||
      (isa<ExtractValueInst>(I) && isWrapper(I.getOperand(0)->getType())))
    return Word{I.getOperand(0), Index};
  if (isa<InsertValueInst>(I))
    return Word{I.getOperand(1), Index};
  if (auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I))
    return getShuffledWord(*Shuffle, Index);
  if (!isa<ExtractElementInst, InsertElementInst>(I))
    return std::nullopt;

  auto *Element = dyn_cast<ConstantInt>(I.getOperand(I.getNumOperands() - 1));
  unsigned Size = countWords(I.getType()->getScalarType());
  if (!Element || !Size)
    return std::nullopt;
  unsigned First = Element->getZExtValue() * Size;
  if (isa<ExtractElementInst>(I))
    return Word{I.getOperand(0), First + Index};
  return Index - First < Size ? Word{I.getOperand(1), Index - First}
                              : Word{I.getOperand(0), Index};
}

Word warpwave::getWord(Value *V, unsigned Index) {
  auto *I = dyn_cast<Instruction>(V);
  std::optional<Word> Copied = I ? getCopiedWord(*I, Index) : std::nullopt;
  return Copied ? getWord(Copied->Source, Copied->Index) : Word{V, Index};
}

Words warpwave::getWords(Value *V) {
  return map_to_vector<8>(seq(countWords(V->getType())),
                          [&](unsigned Index) { return getWord(V, Index); });
}

Value *warpwave::readWord(IRBuilderBase &Builder, Word W) {
  Value *V = W.Source;
  if (isWrapper(V->getType()))
    V = Builder.CreateExtractValue(V, 0);
  Type *Vector =
      FixedVectorType::get(Builder.getInt32Ty(), countWords(V->getType()));
  Value *Read =
      Builder.CreateExtractElement(Builder.CreateBitCast(V, Vector), W.Index);
  // The builder does not fold a cast between vectors of different lengths.
  if (auto *Known = dyn_cast<Constant>(Read))
    return ConstantFoldConstant(Known,
                                Builder.GetInsertBlock()->getDataLayout());
  return Read;
}

Values warpwave::splitIntoWords(IRBuilderBase &Builder, Value *V) {
  return map_to_vector<4>(seq(countWords(V->getType())), [&](unsigned Index) {
    return readWord(Builder, {V, Index});
  });
}

Value *warpwave::joinWords(IRBuilderBase &Builder, ArrayRef<Value *> Parts,
                           Type *Ty) {
  unsigned Count = countWords(Ty);
  Value *All =
      Constant::getNullValue(FixedVectorType::get(Builder.getInt32Ty(), Count));
  for (auto [Index, Part] : enumerate(Parts.take_front(Count)))
    All = Builder.CreateInsertElement(All, Part, Index);
  All = Builder.CreateBitCast(All, getContents(Ty));
  return isWrapper(Ty) ? Builder.CreateInsertValue(PoisonValue::get(Ty), All, 0)
                       : All;
}
