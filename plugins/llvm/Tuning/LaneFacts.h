//===- LaneFacts.h - Which lanes of a warp do what --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_LANEFACTS_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_LANEFACTS_H

#include "warpwave/Target/Target.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/KnownBits.h"

namespace warpwave {

/// A bit for each lane of a warp.
using LaneMask = uint32_t;
constexpr LaneMask AllLanes = ~0u;

/// A shuffle whose lanes are known.
struct FixedShuffle {
  static std::optional<FixedShuffle> get(llvm::Value *V);
  /// The shuffle whose data `V` is, perhaps cast.
  static std::optional<FixedShuffle> getProducer(llvm::Value *V);

  /// The lanes that read a lane, and do not just keep their own value.
  LaneMask getReaders() const;
  /// The lanes whose values `Lanes` end up with.
  LaneMask getSources(LaneMask Lanes) const;

  llvm::CallInst *Call;
  llvm::StringRef Mode;
  int Operand, Control;
};

/// What threadIdx.x says about the lane.
enum class ThreadX {
  Unrelated,
  /// Its low five bits are the lane.
  CountsLanes,
  /// They are because blockDim.x is a multiple of 32.
  FillsWarps
};

/// Evaluates conditions for each lane. Every answer may name too many lanes.
class LaneFacts {
public:
  LaneFacts(const Target &Chip, const llvm::DominatorTree &Dominators,
            ThreadX Index)
      : Chip(Chip), Dominators(Dominators), Index(Index) {}

  LaneMask getLanesWhere(llvm::Value *Condition, bool Is);
  LaneMask getRunningLanes(const llvm::BasicBlock *Block);
  /// The lanes in which the value of `I` can have an effect.
  LaneMask getWantedLanes(llvm::Instruction *I, unsigned Depth = 0);

private:
  /// For each lane, or for none if the value has nothing to do with lanes.
  using BitsByLane = llvm::SmallVector<llvm::KnownBits, 0>;

  BitsByLane evaluate(llvm::Value *V, unsigned Depth);
  BitsByLane evaluateLeaf(llvm::Instruction &I) const;
  BitsByLane evaluateOperation(llvm::Instruction &I, unsigned Depth);
  LaneMask getWantedLanes(llvm::Use &U, unsigned Depth);

  const Target &Chip;
  const llvm::DominatorTree &Dominators;
  ThreadX Index;
  llvm::DenseMap<llvm::Value *, BitsByLane> Bits;
  llvm::DenseMap<llvm::Instruction *, LaneMask> Wanted;
};

/// Whether `I` only computes a value from the lane's own operands, and may be
/// given any.
bool isLanewise(const llvm::Instruction &I);

/// The load of blockDim.x, as an i16.
llvm::Value *createBlockWidth(llvm::IRBuilderBase &Builder);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_LANEFACTS_H
