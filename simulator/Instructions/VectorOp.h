//===- VectorOp.h - Operations on each lane by itself -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_INSTRUCTIONS_VECTOROP_H
#define WARPWAVE_SIMULATOR_INSTRUCTIONS_VECTOROP_H

#include "Instructions/InstructionSet.h"
#include "Instructions/Lanes.h"

namespace warpwave::sim {

/// A function of one lane's values, and the meaning of an instruction that
/// applies it. All encodings and their modifiers come with it.
struct VectorOp {
  Handler Run;
  /// What an integer operation runs under `clamp`.
  Handler Saturated = nullptr;
  Type Result;
  bool WritesFlag;
  std::array<Type, 4> Sources = {};
  unsigned NumSources;
  bool Reversed = false, Accumulates = false, WritesExec = false;
  /// What it runs when its carry goes to `null`.
  Handler WithoutFlag = nullptr;

  template <auto Fn> static VectorOp of() {
    using F = LaneFunction<Fn>;
    VectorOp Op{OnLanes<Fn>,
                nullptr,
                typeOf<typename F::ResultType>(),
                HasFlag<typename F::ResultType>,
                {},
                F::Sources.size()};
    llvm::copy(F::Sources, Op.Sources.begin());
    if constexpr (requires { F::ResultType::Flag; })
      Op.WithoutFlag = F::template onLanes<false>;
    return Op;
  }

  /// With the first two operands exchanged.
  VectorOp reversed() const;
  /// With the destination as the last operand.
  VectorOp accumulating() const;
  /// A comparison whose result also goes to EXEC.
  VectorOp intoExec() const;
  /// With other operand types. A function takes and gives an `F16` as a float.
  VectorOp typed(Type NewResult, ArrayRef<Type> FirstSources) const;
  /// With halves in place of all floats.
  VectorOp half() const;

  ArrayRef<Type> sources() const {
    return ArrayRef(Sources).take_front(NumSources);
  }

  /// Emits the function, and the modifiers of its result, into a temporary. A
  /// 16-bit result is zero-extended. `Inputs` omits what the wave supplies.
  Location compute(Translator &T, ArrayRef<Location> Inputs,
                   Location Flag = {}) const;

  void operator()(Translator &T) const;

  /// The meaning of an instruction that applies it to scalar registers.
  Meaning scalar() const;
};

template <auto Fn> VectorOp vectorOp() { return VectorOp::of<Fn>(); }

template <auto Fn, auto SaturatedFn> VectorOp vectorOp() {
  VectorOp Op = vectorOp<Fn>();
  Op.Saturated = OnLanes<SaturatedFn>;
  return Op;
}

/// Where `Op` is after its modifiers. A 16-bit integer is in the lower half,
/// and a half has become a float.
Location emitSource(Translator &T, const Operand &Op, Type As);

/// Stores a 16-bit value in one half of a VGPR.
void emitHalfWrite(Translator &T, const Operand &Dst, Location Value);

void emitMove(Translator &T, Location To, Location From);

/// Emits a step into a new temporary.
Location emitTemporary(Translator &T, Handler Run, ArrayRef<Location> Sources,
                       unsigned Dwords = 1);

/// Gives each lane the value of another, if the instruction has DPP modifiers.
Location emitDpp(Translator &T, Location Value, unsigned Dwords);

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_VECTOROP_H
