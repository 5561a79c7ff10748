//===- Reloader.h - Loads in AMD's layout -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_RELOADER_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_RELOADER_H

#include "Tuning/Fragments/MatrixUnit.h"
#include "Tuning/Fragments/WholeWaves.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

namespace warpwave {

/// Reads an operand that comes from shared memory again, in its native layout.
/// Lanes exchange addresses and not values, which they can mostly do ahead of
/// the loops.
class Reloader {
public:
  Reloader(llvm::Function &F, const Target &Chip, const WholeWaves &Waves,
           llvm::FunctionAnalysisManager &AM);

  /// The native words, or none unless all of `Given` are loaded alike.
  Values reload(const Words &Given, const OperandLayouts &Layouts);

private:
  struct Address;
  struct Source;

  bool isUniform(const llvm::SCEV *S, const llvm::Instruction &At) const;
  void addTerm(Address &Sum, const llvm::SCEV *Term, uint32_t Factor,
               const llvm::Instruction &At);
  Address analyze(llvm::Value *Pointer, const llvm::Instruction &At);
  llvm::Value *createAddress(llvm::ArrayRef<Source> Sources,
                             const OperandLayouts &Layouts, unsigned Register,
                             unsigned Half, llvm::Instruction *At);

  const Target &Chip;
  const WholeWaves &Waves;
  const llvm::LoopInfo &Loops;
  const llvm::UniformityInfo &Uniformity;
  llvm::ScalarEvolution &Evolution;
  llvm::SCEVExpander Expander;
  /// The addresses that are exchanged ahead of each loop, by their varying part
  /// and the lane from which the first one takes it.
  llvm::DenseMap<const llvm::Loop *,
                 llvm::DenseSet<std::pair<const llvm::SCEV *, unsigned>>>
      Hoisted;
};

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_FRAGMENTS_RELOADER_H
