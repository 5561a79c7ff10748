//===- Streams.h - The arrays that a loop walks through ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_PLUGINS_LLVM_TUNING_STREAMS_H
#define WARPWAVE_PLUGINS_LLVM_TUNING_STREAMS_H

#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/IRBuilder.h"

namespace warpwave {

/// In bytes. An element of this size gains nothing from its neighbours.
constexpr int64_t WidestAccess = 16;

/// An attribute of both loops that widening leaves.
constexpr llvm::StringLiteral IsWidened = "warpwave.loop.widened";

/// Accesses to one element of an array, which is the next one in each round of
/// a loop.
struct Stream {
  struct Access {
    llvm::Instruction *LoadOrStore;
    /// From `Start`, in the first round.
    int64_t Offset;
  };

  /// Whether the order of `Other` and these accesses may matter, in any rounds.
  bool mayDependOn(llvm::Instruction &Other, llvm::AAResults &AA) const;
  bool mayDependOn(const Stream &Other, llvm::AAResults &AA) const;

  const llvm::SCEV *Start;
  /// The size of an element. The accesses of one round span no more.
  int64_t Stride;
  /// In program order, and no load reads what a store before it wrote.
  llvm::SmallVector<Access> Accesses;
};

struct LoopStreams {
  llvm::SmallVector<Stream> Streams;
  /// Streams that may overlap, as indices. The two have the same stride.
  llvm::SmallVector<std::pair<unsigned, unsigned>> MayOverlap;
};

int64_t getAccessSize(llvm::Instruction &Access);

/// The address of a load or store, with arithmetic in `L` spelled out, or all
/// arithmetic if `L` is null.
const llvm::SCEV *getAddress(llvm::Instruction &Access, const llvm::Loop *L,
                             llvm::ScalarEvolution &SE);

/// The address of a load or store that runs in every round of `L`, if it moves
/// in equal steps.
const llvm::SCEVAddRecExpr *getRecurrence(llvm::Instruction &Access,
                                          const llvm::Loop &L,
                                          llvm::ScalarEvolution &SE);

/// Whether `I` may move or be repeated without regard to other threads.
bool ignoresOtherThreads(const llvm::Instruction &I);

/// Finds the streams of `L`, which is one block. Fails if one of them may
/// depend on another access in a way that a distance does not rule out.
std::optional<LoopStreams> findStreams(const llvm::Loop &L,
                                       llvm::ScalarEvolution &SE,
                                       llvm::AAResults &AA);

/// Whether the magnitude of `Distance` is at least `Reach`.
llvm::Value *createAreApart(llvm::IRBuilder<> &Builder, llvm::Value *Distance,
                            uint64_t Reach);

/// Moves the loads of `Streams` to the top of `Block` and their stores to the
/// bottom, each at a constant offset from its stream's pointer. The back end
/// then merges them, as far as the chip allows at their alignment.
void gatherAccesses(llvm::BasicBlock &Block, llvm::ArrayRef<Stream> Streams,
                    llvm::ArrayRef<llvm::Value *> Pointers);

} // namespace warpwave

#endif // WARPWAVE_PLUGINS_LLVM_TUNING_STREAMS_H
