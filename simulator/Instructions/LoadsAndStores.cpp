//===- LoadsAndStores.cpp - Plain memory instructions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Addressing.h"
#include "Instructions/VectorOp.h"

namespace warpwave::sim {
namespace {

/// Kernels pass flags and data in one access of up to 16 bytes, so each lane's
/// must be one access on the host too. It need not be aligned.
template <typename T> struct [[gnu::packed, gnu::may_alias]] InMemory {
  volatile T Value;
};

template <typename T, unsigned Count>
using Vector = T __attribute__((ext_vector_type(Count)));
template <unsigned Count> using Dwords = Vector<U32, Count>;

} // namespace

// A race between a kernel's threads is not the simulator's.
template <typename T>
[[clang::no_sanitize("thread")]] static T readMemory(U64 Address) {
  return toPointer<InMemory<T>>(Address)->Value;
}
template <typename T>
[[clang::no_sanitize("thread")]] static void writeMemory(U64 Address, T Value) {
  toPointer<InMemory<T>>(Address)->Value = Value;
}

/// How many registers a `T` takes, and the dword for one of them.
template <typename T> constexpr unsigned NumDwords = (sizeof(T) + 3) / 4;
template <typename T> static U32 dwordOf(T Value, unsigned I) {
  if constexpr (NumDwords<T> == 1)
    return Value;
  else
    return Value[I];
}

/// Whether each lane of a slot accesses what lies `Stride` bytes after the last
/// one's.
static bool haveStride(Slot Offsets, U32 Stride) {
  constexpr Slot Lanes = {0, 1, 2, 3, 4, 5, 6, 7};
  // Saturating keeps an offset that has wrapped round from matching.
  Slot First = smaller<U32>(Offsets[0], UINT32_MAX - SlotLanes * Stride);
  return !anyLane(Offsets ^ (First + Lanes * Stride));
}

/// Transposes the 4x4 dwords in each half of four slots.
static void transposeHalves(Slot (&Rows)[4]) {
  auto Low = [](Slot A, Slot B) {
    return __builtin_shufflevector(A, B, 0, 8, 1, 9, 4, 12, 5, 13);
  };
  auto High = [](Slot A, Slot B) {
    return __builtin_shufflevector(A, B, 2, 10, 3, 11, 6, 14, 7, 15);
  };
  Slot A = Low(Rows[0], Rows[2]), B = Low(Rows[1], Rows[3]),
       C = High(Rows[0], Rows[2]), D = High(Rows[1], Rows[3]);
  Rows[0] = Low(A, B);
  Rows[1] = High(A, B);
  Rows[2] = Low(C, D);
  Rows[3] = High(C, D);
}

/// Reads for the slot of lanes from `First` on: a row for each register.
template <typename T>
static void readRows(const LaneAddresses &From, size_t First,
                     Slot (&Rows)[NumDwords<T>]) {
  auto Read = [&](unsigned I) { return readMemory<T>(From.near(First + I)); };
  Slot Offsets = From.Offsets[First / SlotLanes];
  if constexpr (sizeof(T) <= 4)
    if (haveStride(Offsets, sizeof(T))) {
      Rows[0] = __builtin_convertvector(
          readMemory<Vector<T, SlotLanes>>(From.near(First)), Slot);
      return;
    }
  if (haveStride(Offsets, 0)) {
    T Value = Read(0);
    for (unsigned I = 0; I < NumDwords<T>; ++I)
      Rows[I] = dwordOf(Value, I);
  } else if constexpr (sizeof(T) == 16) {
#pragma unroll
    for (unsigned I = 0; I < 4; ++I)
      Rows[I] =
          __builtin_shufflevector(Read(I), Read(I + 4), 0, 1, 2, 3, 4, 5, 6, 7);
    transposeHalves(Rows);
  } else if constexpr (sizeof(T) == 8) {
    auto Pairs = [&](unsigned I) {
      auto At = [&](unsigned J) {
        return readMemory<U64>(From.near(First + I + J));
      };
      return Slot(Vector<U64, 4>{At(0), At(1), At(4), At(5)});
    };
    Slot A = Pairs(0), B = Pairs(2);
    Rows[0] = __builtin_shufflevector(A, B, 0, 2, 8, 10, 4, 6, 12, 14);
    Rows[1] = __builtin_shufflevector(A, B, 1, 3, 9, 11, 5, 7, 13, 15);
  } else {
#pragma unroll
    for (unsigned I = 0; I < SlotLanes; ++I)
      Rows[0][I] = Read(I);
  }
}

/// Calls `OnSlot` with the first lane of each slot that is all active and has
/// near addresses, and `OnLane` with each other active lane and its address.
template <typename SlotFn, typename LaneFn>
static void forActive(const Wave &W, SlotFn OnSlot, LaneFn OnLane) {
  if (!W.Addresses.AreNear) [[unlikely]] {
    for (unsigned Lane : W.activeLanes())
      OnLane(Lane, W.Addresses.Scattered[Lane]);
    return;
  }
  size_t First = 0;
  for (U64 Left = W.Active; Left; Left >>= SlotLanes, First += SlotLanes) {
    if (U8(Left) == UINT8_MAX) [[likely]] {
      OnSlot(First);
      continue;
    }
    for (unsigned Lane : SetBits{U8(Left)})
      OnLane(First + Lane, W.Addresses.near(First + Lane));
  }
}

template <typename T>
[[gnu::flatten]] static void load(Wave &W, const Step &S) {
  U32 *Out = W.lanes(S.Dst);
  size_t Next = W.Size;
  auto OnLane = [&](size_t Lane, U64 Address) {
    T Value = readMemory<T>(Address);
    for (unsigned I = 0; I < NumDwords<T>; ++I)
      Out[I * Next + Lane] = dwordOf(Value, I);
  };
  // Writing whole slots lets the host forward them to the next step's reads.
  auto OnSlot = [&](size_t First) {
    Slot Rows[NumDwords<T>];
    readRows<T>(W.Addresses, First, Rows);
    for (unsigned I = 0; I < NumDwords<T>; ++I)
      *reinterpret_cast<Slot *>(Out + I * Next + First) = Rows[I];
  };
  forActive(W, OnSlot, OnLane);
}

template <typename T>
[[gnu::flatten]] static void store(Wave &W, const Step &S) {
  const U32 *In = W.lanes(S.Src[0]);
  size_t Next = W.Size;
  const LaneAddresses &To = W.Addresses;
  auto OnLane = [&](size_t Lane, U64 Address) {
    T Value = In[Lane];
    if constexpr (NumDwords<T> > 1)
      for (unsigned I = 1; I < NumDwords<T>; ++I)
        Value[I] = In[I * Next + Lane];
    writeMemory(Address, Value);
  };
  auto OnSlot = [&](size_t First) {
    auto Row = [&](unsigned I) {
      return *reinterpret_cast<const Slot *>(In + I * Next + First);
    };
    if constexpr (sizeof(T) == 16) {
      Slot Rows[] = {Row(0), Row(1), Row(2), Row(3)};
      transposeHalves(Rows);
#pragma unroll
      for (unsigned I = 0; I < SlotLanes; ++I)
        writeMemory<T>(To.near(First + I), I < 4 ? Rows[I].lo : Rows[I % 4].hi);
      return;
    }
    if constexpr (sizeof(T) <= 4)
      if (haveStride(To.Offsets[First / SlotLanes], sizeof(T)))
        return writeMemory(To.near(First), __builtin_convertvector(
                                               Row(0), Vector<T, SlotLanes>));
#pragma unroll
    for (size_t Lane = First; Lane != First + SlotLanes; ++Lane)
      OnLane(Lane, To.near(Lane));
  };
  forActive(W, OnSlot, OnLane);
}

/// No host access has three dwords.
template <Handler Pair, Handler Single>
static void transferThree(Wave &W, const Step &S) {
  Pair(W, S);
  W.Addresses.Base += 8;
  if (!W.Addresses.AreNear)
    for (unsigned Lane : W.activeLanes())
      W.Addresses.Scattered[Lane] += 8;
  Single(W, {nullptr, S.Dst.dword(2), {S.Src[0].dword(2)}});
}

namespace {

/// Which half of a register a `d16` instruction uses.
enum class Half : U8 { Neither, Low, High };

struct Width {
  /// The suffixes from gfx11 on, before that, and of DS instructions.
  llvm::StringLiteral Name, OldName, LdsName;
  unsigned Bytes;
  Handler Run;
  Half Part = Half::Neither;
};

constexpr Width Loads[] = {
    {"u8", "ubyte", "u8", 1, load<U8>},
    {"i8", "sbyte", "i8", 1, load<I8>},
    {"u16", "ushort", "u16", 2, load<U16>},
    {"i16", "sshort", "i16", 2, load<I16>},
    {"b32", "dword", "b32", 4, load<U32>},
    {"b64", "dwordx2", "b64", 8, load<Dwords<2>>},
    {"b96", "dwordx3", "b96", 12, transferThree<load<Dwords<2>>, load<U32>>},
    {"b128", "dwordx4", "b128", 16, load<Dwords<4>>},
    {"d16_u8", "ubyte_d16", "u8_d16", 1, load<U8>, Half::Low},
    {"d16_i8", "sbyte_d16", "i8_d16", 1, load<I8>, Half::Low},
    {"d16_b16", "short_d16", "u16_d16", 2, load<U16>, Half::Low},
    {"d16_hi_u8", "ubyte_d16_hi", "u8_d16_hi", 1, load<U8>, Half::High},
    {"d16_hi_i8", "sbyte_d16_hi", "i8_d16_hi", 1, load<I8>, Half::High},
    {"d16_hi_b16", "short_d16_hi", "u16_d16_hi", 2, load<U16>, Half::High},
};

constexpr Width Stores[] = {
    {"b8", "byte", "b8", 1, store<U8>, Half::Low},
    {"b16", "short", "b16", 2, store<U16>, Half::Low},
    {"b32", "dword", "b32", 4, store<U32>},
    {"b64", "dwordx2", "b64", 8, store<Dwords<2>>},
    {"b96", "dwordx3", "b96", 12, transferThree<store<Dwords<2>>, store<U32>>},
    {"b128", "dwordx4", "b128", 16, store<Dwords<4>>},
    {"d16_hi_b8", "byte_d16_hi", "b8_d16_hi", 1, store<U8>, Half::High},
    {"d16_hi_b16", "short_d16_hi", "b16_d16_hi", 2, store<U16>, Half::High},
};

} // namespace

/// A buffer checks the range of each dword on its own.
static void translateDwords(Translator &T, Direction Does, unsigned Bytes) {
  MemoryOperands Memory(T, Space::Buffer, Does);
  Memory.saveAddress();
  for (unsigned I = 0; I < Bytes / 4; ++I) {
    Memory.locateDword(I, Bytes);
    if (Memory.returns())
      T.emit(load<U32>, T.destination(Memory.result()).dword(I));
    else
      T.emit(store<U32>, {}, T.source(Memory.data().slice(I)));
  }
  Memory.raiseCounters(Memory.result());
}

static void translateLoad(Translator &T, Space In, const Width &Size) {
  if (In == Space::Buffer && Size.Bytes > 4)
    return translateDwords(T, Direction::Load, Size.Bytes);
  MemoryOperands Memory(T, In, Direction::Load);
  Memory.locate(Size.Bytes);
  if (In == Space::Buffer && T.has("lds")) {
    Location Value = emitTemporary(T, Size.Run, {});
    Memory.locateLdsRow();
    T.emit(store<U32>, {}, Value);
    return Memory.raiseCounters({});
  }
  Operand Dst = Memory.result();
  if (Size.Part == Half::Neither) {
    T.emit(Size.Run, T.destination(Dst));
    return Memory.raiseCounters(Dst);
  }
  Dst.High = Size.Part == Half::High;
  Location Value = emitTemporary(T, Size.Run, {});
  // With ECC on its registers, CDNA clears the other half.
  if (T.Model.isCdna())
    emitMove(T, T.destination(Dst), Location());
  emitHalfWrite(T, Dst, Value);
  Memory.raiseCounters(Dst, Type::B16);
}

static void translateStore(Translator &T, Space In, const Width &Size) {
  if (In == Space::Buffer && Size.Bytes > 4)
    return translateDwords(T, Direction::Store, Size.Bytes);
  MemoryOperands Memory(T, In, Direction::Store);
  Operand Data = Memory.data();
  Data.High = Size.Part == Half::High;
  Location Value =
      emitSource(T, Data, Size.Part == Half::Neither ? Type::B32 : Type::B16);
  Memory.locate(Size.Bytes);
  T.emit(Size.Run, {}, Value);
  Memory.raiseCounters({});
}

/// A DS instruction with two offsets, each in units of `Stride` elements.
static Meaning twoAddresses(Direction Does, unsigned Bytes, unsigned Stride) {
  return [=](Translator &T) {
    MemoryOperands Memory(T, Space::Lds, Does);
    unsigned Count = Bytes / 4;
    Memory.saveAddress();
    for (unsigned I = 0; I < 2; ++I) {
      Memory.locate(Bytes,
                    T.number(I ? "offset1" : "offset0") * Stride * Bytes);
      if (Memory.returns())
        T.emit(Count == 1 ? load<U32> : load<Dwords<2>>,
               T.destination(Memory.result()).dword(I * Count));
      else
        T.emit(Count == 1 ? store<U32> : store<Dwords<2>>, {},
               T.source(Memory.data(I)));
    }
    Memory.raiseCounters(Memory.result());
  };
}

static void addVectorMemory(InstructionSet &Set) {
  auto Add = [&](ArrayRef<Width> Widths, StringRef Verb, StringRef OldLdsVerb,
                 auto Translate) {
    for (const Width &Size : Widths) {
      auto In = [&](Space Where) {
        return [=, &Size](Translator &T) { Translate(T, Where, Size); };
      };
      std::string Names =
          formatv("#_{0}_{1} #_{0}_{2}", Verb, Size.Name, Size.OldName);
      Set.add(Names, "global", In(Space::Global));
      Set.add(Names, "flat", In(Space::Flat));
      Set.add(Names, "scratch", In(Space::Scratch));
      Set.add(Names, "buffer", In(Space::Buffer));
      Set.add("ds_" + Verb + "_# ds_" + OldLdsVerb + "_#", Size.LdsName,
              In(Space::Lds));
    }
  };
  Add(Loads, "load", "read", translateLoad);
  Add(Stores, "store", "write", translateStore);

  for (auto [Bits, Bytes] : {std::pair{"32", 4}, {"64", 8}}) {
    Set.add("ds_load_2addr_b# ds_read2_b#", Bits,
            twoAddresses(Direction::Load, Bytes, 1));
    Set.add("ds_load_2addr_stride64_b# ds_read2st64_b#", Bits,
            twoAddresses(Direction::Load, Bytes, 64));
    Set.add("ds_store_2addr_b# ds_write2_b#", Bits,
            twoAddresses(Direction::Store, Bytes, 1));
    Set.add("ds_store_2addr_stride64_b# ds_write2st64_b#", Bits,
            twoAddresses(Direction::Store, Bytes, 64));
  }
}

/// Sources: a 64-bit base and an offset. The low bits of the sum are ignored.
template <typename T>
[[clang::no_sanitize("thread")]] static void loadScalars(Wave &W,
                                                         const Step &S) {
  auto A = S.payload<Access>();
  U64 Address =
      (W.read<U64>(S.Src[0]) + W.read(S.Src[1]) + A.Offset) & -sizeof(T);
  if (checkGlobal(W, S, W.firstActiveLane(), Address, A))
    for (unsigned I = 0; I < A.Bytes / sizeof(T); ++I)
      W.slot(S.Dst)[I] = U32(toPointer<T>(Address)[I]);
}

template <typename Element> static void translateScalarLoad(Translator &T) {
  readCachePolicy(T);
  Operand Dst = T.operand(0), Offset = T.operand(2);
  I32 Immediate = T.number("offset") + (Offset.isRegister() ? 0 : Offset.Value);
  T.emit(loadScalars<Element>, T.destination(Dst),
         {T.source(1, Type::B64),
          Offset.isRegister() ? T.source(Offset) : Location()})
      .with(
          Access{Immediate, U8(Dst.Dwords * sizeof(Element)), Direction::Load});
  T.raises(only(ScalarCounter), Dst);
}

void addLoadsAndStores(InstructionSet &Set) {
  addVectorMemory(Set);
  Set.add("s_load_b32 s_load_b64 s_load_b96 s_load_b128 s_load_b256 "
          "s_load_b512 s_load_dword s_load_dwordx2 s_load_dwordx4 "
          "s_load_dwordx8 s_load_dwordx16",
          translateScalarLoad<U32>);
  Set.add("s_load_u8", translateScalarLoad<U8>);
  Set.add("s_load_i8", translateScalarLoad<I8>);
  Set.add("s_load_u16", translateScalarLoad<U16>);
  Set.add("s_load_i16", translateScalarLoad<I16>);

  // A fence compiles to these. The host's caches are coherent, but it too lets
  // a load overtake a store.
  Set.add("buffer_gl0_inv buffer_gl1_inv buffer_inv buffer_invl2 buffer_wbl2 "
          "buffer_wbinvl1 buffer_wbinvl1_vol global_inv global_wb global_wbinv",
          [](Translator &T) {
            readCachePolicy(T);
            T.emit([](Wave &, const Step &) {
              std::atomic_thread_fence(std::memory_order_seq_cst);
            });
            if (T.Model.isCdna() || T.mnemonic() == "global_inv")
              T.raises(only(LoadCounter));
          });
}

} // namespace warpwave::sim
