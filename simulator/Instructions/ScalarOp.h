//===- ScalarOp.h - Operations on scalar registers --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_INSTRUCTIONS_SCALAROP_H
#define WARPWAVE_SIMULATOR_INSTRUCTIONS_SCALAROP_H

#include "Instructions/InstructionSet.h"
#include "Instructions/Lanes.h"

namespace warpwave::sim {

/// The meaning of an instruction that applies a function to SGPRs. A `bool`
/// argument or result is SCC.
struct ScalarOp {
  Handler Run;
  bool HasDestination;
  ArrayRef<Type> Sources;
  /// Whether the destination is also the first source.
  bool Updates = false;

  ScalarOp updating() const { return {Run, HasDestination, Sources, true}; }

  void operator()(Translator &T) const {
    unsigned Next = HasDestination && !Updates;
    SmallVector<Location, 4> Inputs;
    for (Type As : Sources)
      Inputs.push_back(As == Type::Flag ? Location::scalar(slots::Scc)
                                        : T.source(Next++, As));
    T.emit(Run, HasDestination ? T.destination(0) : Location(), Inputs);
  }
};

inline void writeScc(Wave &W, bool Value) {
  W.writeScalar(Location::scalar(slots::Scc), U32(Value));
}

template <auto Fn, bool TestsResult> void runScalar(Wave &W, const Step &S) {
  auto Result = LaneFunction<Fn>::onScalars(W, S);
  if constexpr (std::is_same_v<decltype(Result), bool>) {
    writeScc(W, Result);
  } else if constexpr (HasFlag<decltype(Result)>) {
    W.writeScalar(S.Dst, Result.Value);
    writeScc(W, Result.Flag);
  } else {
    W.writeScalar(S.Dst, Result);
    if (TestsResult)
      writeScc(W, Result != 0);
  }
}

template <auto Fn, bool TestsResult = false> ScalarOp scalarOp() {
  using F = LaneFunction<Fn>;
  return {runScalar<Fn, TestsResult>,
          typeOf<typename F::ResultType>() != Type::Flag, F::Sources};
}

/// The same, and SCC says whether the result is other than 0.
template <auto Fn> ScalarOp testedOp() { return scalarOp<Fn, true>(); }

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_SCALAROP_H
