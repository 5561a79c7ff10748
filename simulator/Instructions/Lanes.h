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

/// One slot's worth of values.
template <typename T> using SlotOf = std::array<T, SlotLanes>;

/// The host pairs dwords up within each half of a vector, which exchanges the
/// middle lanes. So a function with 64-bit values takes all lanes in that
/// order, and this puts narrow values into it, and back.
template <bool Paired> Slot inOrder(Slot Lanes) {
  return Paired ? __builtin_shufflevector(Lanes, Lanes, 0, 1, 4, 5, 2, 3, 6, 7)
                : Lanes;
}

/// Walks a register of either kind, one slot of lanes at a time.
template <typename T> class LaneReader {
public:
  LaneReader(Wave &W, const Location &L)
      : Low(toAddress(W.slot(L))), Stride(L.Stride), Next(L.Next) {}

  template <bool Paired> auto next() {
    const Slot *In = toPointer<Slot>(std::exchange(Low, Low + Stride));
    if constexpr (sizeof(T) == 8)
      return bit_cast<SlotOf<T>>(std::array{
          __builtin_shufflevector(In[0], In[Next], 0, 8, 1, 9, 4, 12, 5, 13),
          __builtin_shufflevector(In[0], In[Next], 2, 10, 3, 11, 6, 14, 7,
                                  15)});
    else
      return bit_cast<SlotOf<std::conditional_t<sizeof(T) == 4, T, U32>>>(
          inOrder<Paired>(*In));
  }

private:
  U64 Low;
  ptrdiff_t Stride, Next;
};

template <> class LaneReader<bool> {
public:
  LaneReader(Wave &W, const Location &L) : Bits(W.read<U64>(L)) {}

  template <bool Paired> auto next() {
    Slot Own = U32(std::exchange(Bits, Bits >> SlotLanes));
    return bit_cast<SlotOf<U32>>(
        Own & inOrder<Paired>(Slot{1, 2, 4, 8, 16, 32, 64, 128}));
  }

private:
  U64 Bits;
};

/// The results of one slot of lanes.
struct LaneResults {
  SlotOf<U32> Narrow, Flags;
  SlotOf<U64> Wide;

  void set(unsigned I, bool Flag) { Flags[I] = -U32(Flag); }
  template <typename T> void set(unsigned I, Flagged<T> Result) {
    set(I, Result.Value);
    set(I, Result.Flag);
  }
  template <typename T> void set(unsigned I, T Value) {
    if constexpr (sizeof(T) == 8)
      Wide[I] = bit_cast<U64>(Value);
    else if constexpr (sizeof(T) == 4)
      Narrow[I] = bit_cast<U32>(Value);
    else
      Narrow[I] = U16(Value);
  }

  /// The low or the high dwords of `Wide`, back in the lanes' own order.
  template <int High> Slot dwords() const {
    auto [A, B] = bit_cast<std::array<Slot, 2>>(Wide);
    return __builtin_shufflevector(A, B, High, High + 2, High + 8, High + 10,
                                   High + 4, High + 6, High + 12, High + 14);
  }
};

template <auto Fn, typename... Args>
[[gnu::always_inline]] inline LaneResults mapSlot(const auto &...In) {
  LaneResults R;
#pragma clang loop vectorize_width(SlotLanes) unroll(disable)
  for (unsigned I = 0; I < SlotLanes; ++I) [[clang::always_inline]]
    R.set(I, Fn(Args(In[I])...));
  return R;
}

/// Overwrites the lanes of `Out` that `Mask` selects.
inline void blendInto(Slot &Out, Slot New, Slot Mask) {
  Out = Slot(_mm256_blendv_ps(__m256(Out), __m256(New), __m256(Mask)));
}

template <auto Fn, bool WritesFlag, typename Result, typename... Args>
[[gnu::always_inline]] inline void mapLanes(Wave &W, const Step &S,
                                            LaneReader<Args>... In) {
  constexpr bool IsWide = is64Bit(typeOf<Result>());
  constexpr bool Paired = (IsWide || ... || (sizeof(Args) == 8));
  Slot *Out = W.slot(S.Dst);
  ptrdiff_t Next = S.Dst.Next, Index = 0;
  U64 Flags = 0;
  bool AllActive = W.AllActive;
#pragma clang loop unroll(disable)
  for (U64 Left = W.Active; Left; Left >>= SlotLanes, ++Index) {
    LaneResults R = mapSlot<Fn, Args...>(In.template next<Paired>()...);
    auto Write = [&](Slot &To, Slot New) {
      if (AllActive) [[likely]]
        To = New;
      else
        blendInto(To, New, W.ActiveSlots[Index]);
    };
    if constexpr (IsWide) {
      Write(Out[Index], R.dwords<0>());
      Write(Out[Index + Next], R.dwords<1>());
    } else if constexpr (typeOf<Result>() != Type::Flag) {
      Write(Out[Index], inOrder<Paired>(bit_cast<Slot>(R.Narrow)));
    }
    if constexpr (WritesFlag)
      Flags |= U64(_mm256_movemask_ps(
                   __m256(inOrder<Paired>(bit_cast<Slot>(R.Flags)))))
               << Index * SlotLanes;
  }
  if constexpr (WritesFlag)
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
  template <bool WritesFlag = HasFlag<Result>>
  [[gnu::flatten]] static void onLanes(Wave &W, const Step &S) {
    [&]<size_t... I>(std::index_sequence<I...>) {
      mapLanes<Fn, WritesFlag, Result, Args...>(
          W, S, LaneReader<Args>(W, S.Src[I])...);
    }(std::index_sequence_for<Args...>());
  }

  /// Applies it to scalar registers.
  static Result onScalars(Wave &W, const Step &S) {
    return [&]<size_t... I>(std::index_sequence<I...>) {
      return Fn(W.read<Args>(S.Src[I])...);
    }(std::index_sequence_for<Args...>());
  }
};

template <auto Fn>
constexpr Handler OnLanes = LaneFunction<Fn>::template onLanes<>;

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_LANES_H
