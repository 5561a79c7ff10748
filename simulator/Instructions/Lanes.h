//===- Lanes.h - Runs a function on all lanes at once -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The loop over a slot's lanes is written so that the compiler turns it into
// the host's vector instructions.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_INSTRUCTIONS_LANES_H
#define WARPWAVE_SIMULATOR_INSTRUCTIONS_LANES_H

#include "Instructions/Arithmetic.h"

namespace warpwave::sim {

/// Walks a register of either kind, one slot of lanes at a time.
template <typename T> class LaneReader {
public:
  LaneReader(Wave &W, Location L)
      : Low(W.lanes(L)), Stride(L.Stride / 4), Next(L.Next * int(SlotLanes)) {}

  T operator[](unsigned I) const {
    if constexpr (sizeof(T) == 8)
      return bit_cast<T>(Low[I] | U64((Low + Next)[I]) << 32);
    else if constexpr (sizeof(T) == 4)
      return bit_cast<T>(Low[I]);
    else
      return T(Low[I]);
  }
  void advance() { Low += Stride; }

private:
  const U32 *Low;
  ptrdiff_t Stride, Next;
};

template <> class LaneReader<bool> {
public:
  LaneReader(Wave &W, Location L) : Bits(W.read<U64>(L)) {}
  bool operator[](unsigned I) const { return U32(Bits) & 1u << I; }
  void advance() { Bits >>= SlotLanes; }

private:
  U64 Bits;
};

/// The results of one slot of lanes.
struct LaneResults {
  U32 Low[SlotLanes], High[SlotLanes], Flags[SlotLanes];

  void set(unsigned I, bool Flag) { Flags[I] = -U32(Flag); }
  template <typename T> void set(unsigned I, Flagged<T> Result) {
    set(I, Result.Value);
    set(I, Result.Flag);
  }
  template <typename T> void set(unsigned I, T Value) {
    if constexpr (sizeof(T) == 8) {
      Low[I] = bit_cast<U64>(Value);
      High[I] = bit_cast<U64>(Value) >> 32;
    } else if constexpr (sizeof(T) == 4) {
      Low[I] = bit_cast<U32>(Value);
    } else {
      Low[I] = U16(Value);
    }
  }
};

/// Overwrites the lanes of `Out` that `Mask` selects.
inline void blendInto(Slot &Out, Slot New, Slot Mask) {
  Out = Slot(_mm256_blendv_ps(__m256(Out), __m256(New), __m256(Mask)));
}

template <auto Fn, typename Result, typename... Args>
[[gnu::always_inline]] inline void mapLanes(Wave &W, const Step &S,
                                            LaneReader<Args>... In) {
  Slot *Out = W.slot(S.Dst);
  ptrdiff_t Next = S.Dst.Next;
  U64 Flags = 0;
  unsigned Index = 0;
#pragma clang loop unroll(disable)
  for (U64 Left = W.Active; Left; Left >>= SlotLanes, ++Index) {
    LaneResults R;
#pragma clang loop vectorize_width(SlotLanes) unroll(disable)
    for (unsigned I = 0; I < SlotLanes; ++I) [[clang::always_inline]]
      R.set(I, Fn(In[I]...));
    (In.advance(), ...);

    if constexpr (typeOf<Result>() != Type::Flag)
      blendInto(Out[Index], bit_cast<Slot>(R.Low), W.ActiveSlots[Index]);
    if constexpr (is64Bit(typeOf<Result>()))
      blendInto(Out[Index + Next], bit_cast<Slot>(R.High),
                W.ActiveSlots[Index]);
    if constexpr (HasFlag<Result>)
      Flags |= U64(_mm256_movemask_ps(bit_cast<__m256>(R.Flags)))
               << Index * SlotLanes;
  }
  if constexpr (HasFlag<Result>)
    W.writeMask(S.Flag, Flags & W.Active);
}

/// Takes the signature of a function, or of a lambda that captures nothing.
template <auto Fn, typename = decltype(+Fn)> struct LaneFunction;

template <auto Fn, typename Result, typename... Args>
struct LaneFunction<Fn, Result (*)(Args...)> {
  using ResultType = Result;
  static constexpr std::array<Type, sizeof...(Args)> Sources = {
      typeOf<Args>()...};

  /// The step that applies it to the active lanes.
  [[gnu::flatten]] static void onLanes(Wave &W, const Step &S) {
    [&]<size_t... I>(std::index_sequence<I...>) {
      mapLanes<Fn, Result, Args...>(W, S, LaneReader<Args>(W, S.Src[I])...);
    }(std::index_sequence_for<Args...>());
  }

  /// Applies it to scalar registers.
  static Result onScalars(Wave &W, const Step &S) {
    return [&]<size_t... I>(std::index_sequence<I...>) {
      return Fn(W.read<Args>(S.Src[I])...);
    }(std::index_sequence_for<Args...>());
  }
};

template <auto Fn> constexpr Handler OnLanes = LaneFunction<Fn>::onLanes;

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_LANES_H
