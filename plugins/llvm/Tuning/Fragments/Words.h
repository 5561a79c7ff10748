//===- Words.h - The 32-bit registers in a value ----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_WORDS_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_WORDS_H

#include "llvm/IR/IRBuilder.h"

namespace warpwave {

using Values = llvm::SmallVector<llvm::Value *, 4>;

/// A register, named by the value that computes it, however it has been packed
/// into vectors and cast since.
struct Word {
  auto operator<=>(const Word &) const = default;

  llvm::Value *Source;
  unsigned Index;
};
using Words = llvm::SmallVector<Word, 8>;

/// A struct with one field counts as that field.
unsigned countWords(llvm::Type *Ty);

Word getWord(llvm::Value *V, unsigned Index);
Words getWords(llvm::Value *V);

/// The word as an i32.
llvm::Value *readWord(llvm::IRBuilderBase &Builder, Word W);
Values splitIntoWords(llvm::IRBuilderBase &Builder, llvm::Value *V);
/// Fills a value of type `Ty` with the i32s in `Parts`, and then with zeros.
llvm::Value *joinWords(llvm::IRBuilderBase &Builder,
                       llvm::ArrayRef<llvm::Value *> Parts, llvm::Type *Ty);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_WORDS_H
