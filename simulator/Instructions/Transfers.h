//===- Transfers.h - Moves between memory and registers ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The second step of a load or a store; Addressing.h has the first. The more
// regular the addresses are, the more lanes move at once.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_INSTRUCTIONS_TRANSFERS_H
#define WARPWAVE_SIMULATOR_INSTRUCTIONS_TRANSFERS_H

#include "Instructions/Addressing.h"

namespace warpwave::sim {

/// Kernels pass flags and data in one access of up to 16 bytes, so each lane's
/// must be one access on the host too. It need not be aligned.
template <typename T> struct [[gnu::packed, gnu::may_alias]] InMemory {
  volatile T Value;
};

template <typename T, unsigned Count>
using Vector = T __attribute__((ext_vector_type(Count)));
template <unsigned Count> using Dwords = Vector<U32, Count>;

// A race between a kernel's threads is not the simulator's.
template <typename T>
[[clang::no_sanitize("thread")]] T readMemory(U64 Address) {
  return toPointer<InMemory<T>>(Address)->Value;
}
template <typename T>
[[clang::no_sanitize("thread")]] void writeMemory(U64 Address, T Value) {
  toPointer<InMemory<T>>(Address)->Value = Value;
}

/// How many registers a `T` takes, and the dword for one of them.
template <typename T> constexpr unsigned NumDwords = (sizeof(T) + 3) / 4;
template <typename T> U32 dwordOf(T Value, unsigned I) {
  if constexpr (NumDwords<T> == 1)
    return Value;
  else
    return Value[I];
}

/// Whether each lane of a slot accesses what lies `Stride` bytes after the last
/// one's.
inline bool haveStride(Slot Offsets, U32 Stride) {
  constexpr Slot Lanes = {0, 1, 2, 3, 4, 5, 6, 7};
  // Saturating keeps an offset that has wrapped round from matching.
  Slot First = smaller<U32>(Offsets[0], UINT32_MAX - SlotLanes * Stride);
  return !anyLane(Offsets ^ (First + Lanes * Stride));
}

/// Transposes the 4x4 dwords in each half of four slots.
inline std::array<Slot, 4> transposeHalves(const std::array<Slot, 4> &Rows) {
  auto Low = [](Slot A, Slot B) {
    return __builtin_shufflevector(A, B, 0, 8, 1, 9, 4, 12, 5, 13);
  };
  auto High = [](Slot A, Slot B) {
    return __builtin_shufflevector(A, B, 2, 10, 3, 11, 6, 14, 7, 15);
  };
  Slot A = Low(Rows[0], Rows[2]), B = Low(Rows[1], Rows[3]),
       C = High(Rows[0], Rows[2]), D = High(Rows[1], Rows[3]);
  return {Low(A, B), High(A, B), Low(C, D), High(C, D)};
}

/// A slot of lanes of each register that a `T` takes.
template <typename T> using Rows = std::array<Slot, NumDwords<T>>;

/// Reads the same for all lanes.
template <typename T> Rows<T> readOnce(U64 Address) {
  T Value = readMemory<T>(Address);
  Rows<T> Out;
  for (unsigned I = 0; I < NumDwords<T>; ++I)
    Out[I] = dwordOf(Value, I);
  return Out;
}

template <typename T> Rows<T> readAdjacent(U64 Address) {
  return {
      __builtin_convertvector(readMemory<Vector<T, SlotLanes>>(Address), Slot)};
}
template <typename T> void writeAdjacent(U64 Address, Rows<T> In) {
  writeMemory(Address, __builtin_convertvector(In[0], Vector<T, SlotLanes>));
}

/// `AddressOf` takes a lane of the slot.
template <typename T, typename Fn>
[[gnu::always_inline]] inline Rows<T> readEach(Fn AddressOf) {
  auto Read = [&](unsigned I) { return readMemory<T>(AddressOf(I)); };
  Rows<T> Out;
  if constexpr (sizeof(T) == 16) {
#pragma unroll
    for (unsigned I = 0; I < 4; ++I)
      Out[I] =
          __builtin_shufflevector(Read(I), Read(I + 4), 0, 1, 2, 3, 4, 5, 6, 7);
    return transposeHalves(Out);
  } else if constexpr (sizeof(T) == 8) {
    auto At = [&](unsigned I) { return readMemory<U64>(AddressOf(I)); };
    auto A = Slot(Vector<U64, 4>{At(0), At(1), At(4), At(5)}),
         B = Slot(Vector<U64, 4>{At(2), At(3), At(6), At(7)});
    return {__builtin_shufflevector(A, B, 0, 2, 8, 10, 4, 6, 12, 14),
            __builtin_shufflevector(A, B, 1, 3, 9, 11, 5, 7, 13, 15)};
  } else {
#pragma unroll
    for (unsigned I = 0; I < SlotLanes; ++I)
      Out[0][I] = Read(I);
    return Out;
  }
}

template <typename T, typename Fn>
[[gnu::always_inline]] inline void writeEach(Fn AddressOf, Rows<T> In) {
  if constexpr (sizeof(T) == 16)
    In = transposeHalves(In);
#pragma unroll
  for (unsigned I = 0; I < SlotLanes; ++I) {
    if constexpr (sizeof(T) == 16)
      writeMemory<T>(AddressOf(I), I < 4 ? In[I % 4].lo : In[I % 4].hi);
    else if constexpr (sizeof(T) == 8)
      writeMemory(AddressOf(I), T{In[0][I], In[1][I]});
    else
      writeMemory<T>(AddressOf(I), In[0][I]);
  }
}

/// Moves a `T` for each lane from memory into registers. Writing whole slots
/// lets the host forward them to the next step's reads.
template <typename T> struct Loader {
  Slot *Out;
  size_t Next;

  Loader(Wave &W, const Step &S)
      : Out(W.slot(S.Dst)), Next(W.Size / SlotLanes) {}

  void put(size_t Index, Rows<T> Values) const {
    for (unsigned I = 0; I < NumDwords<T>; ++I)
      Out[I * Next + Index] = Values[I];
  }
  void adjacent(size_t Index, U64 At) const { put(Index, readAdjacent<T>(At)); }
  void same(size_t Index, U64 At) const { put(Index, readOnce<T>(At)); }
  [[gnu::always_inline]] void each(size_t Index, auto AddressOf) const {
    put(Index, readEach<T>(AddressOf));
  }
  void one(size_t Lane, U64 At) const {
    T Value = readMemory<T>(At);
    for (unsigned I = 0; I < NumDwords<T>; ++I)
      reinterpret_cast<U32 *>(Out + I * Next)[Lane] = dwordOf(Value, I);
  }
};

/// The other way.
template <typename T> struct Storer {
  const Slot *In;
  size_t Next;

  Storer(Wave &W, const Step &S)
      : In(W.slot(S.Src[0])), Next(W.Size / SlotLanes) {}

  Rows<T> get(size_t Index) const {
    Rows<T> Values;
    for (unsigned I = 0; I < NumDwords<T>; ++I)
      Values[I] = In[I * Next + Index];
    return Values;
  }
  void adjacent(size_t Index, U64 At) const {
    writeAdjacent<T>(At, get(Index));
  }
  /// The last lane wins.
  void same(size_t Index, U64 At) const {
    one((Index + 1) * SlotLanes - 1, At);
  }
  [[gnu::always_inline]] void each(size_t Index, auto AddressOf) const {
    writeEach<T>(AddressOf, get(Index));
  }
  void one(size_t Lane, U64 At) const {
    T Value = reinterpret_cast<const U32 *>(In)[Lane];
    if constexpr (NumDwords<T> > 1)
      for (unsigned I = 1; I < NumDwords<T>; ++I)
        Value[I] = reinterpret_cast<const U32 *>(In + I * Next)[Lane];
    writeMemory(At, Value);
  }
};

template <template <typename> class Mover, typename T>
[[gnu::noinline]] void transferIrregular(Wave &W, const Step &S) {
  Mover<T> Move(W, S);
  const LaneAddresses &At = W.Addresses;
  bool AreNear = At.Form == LaneAddresses::Near;
  size_t Index = 0;
  for (U64 Left = W.Active; Left; Left >>= SlotLanes, ++Index) {
    size_t First = Index * SlotLanes;
    if (U8(Left) != UINT8_MAX || !AreNear) {
      for (unsigned Lane : SetBits{U8(Left)})
        Move.one(First + Lane,
                 AreNear ? At.near(First + Lane) : At.Absolute[First + Lane]);
      continue;
    }
    if constexpr (sizeof(T) <= 4)
      if (haveStride(At.Offsets[Index], sizeof(T))) {
        Move.adjacent(Index, At.near(First));
        continue;
      }
    if (haveStride(At.Offsets[Index], 0))
      Move.same(Index, At.near(First));
    else
      Move.each(Index, [&](unsigned I) { return At.near(First + I); });
  }
}

template <template <typename> class Mover, typename T>
void transfer(Wave &W, const Step &S) {
  if (W.Addresses.Form != LaneAddresses::Linear)
    return transferIrregular<Mover, T>(W, S);
  Mover<T> Move(W, S);
  U64 Base = W.Addresses.Base, Stride = W.Addresses.Stride;
  const U32 *Starts = W.Addresses.Starts;
  if constexpr (sizeof(T) <= 4)
    if (Stride == sizeof(T))
      return W.forEachSlot(
          [&](size_t I) { Move.adjacent(I, Base + Starts[I]); });
  if (!Stride)
    return W.forEachSlot([&](size_t I) { Move.same(I, Base + Starts[I]); });
  for (size_t I = 0; I < Move.Next; ++I)
    Move.each(I, [&, First = Base + Starts[I]](unsigned Lane) {
      return First + Lane * Stride;
    });
}

template <typename T> constexpr Handler Load = transfer<Loader, T>;
template <typename T> constexpr Handler Store = transfer<Storer, T>;

/// No host access has three dwords.
template <Handler Pair, Handler Single>
void transferThree(Wave &W, const Step &S) {
  Pair(W, S);
  W.Addresses.Base += 8;
  if (W.Addresses.Form == LaneAddresses::Scattered)
    for (unsigned Lane : W.activeLanes())
      W.Addresses.Absolute[Lane] += 8;
  Single(W, {nullptr, S.Dst.dword(2), {S.Src[0].dword(2)}});
}

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_TRANSFERS_H
