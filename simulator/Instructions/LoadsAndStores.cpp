//===- LoadsAndStores.cpp - Plain memory instructions ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Transfers.h"
#include "Instructions/VectorOp.h"

namespace warpwave::sim {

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
    {"u8", "ubyte", "u8", 1, Load<U8>},
    {"i8", "sbyte", "i8", 1, Load<I8>},
    {"u16", "ushort", "u16", 2, Load<U16>},
    {"i16", "sshort", "i16", 2, Load<I16>},
    {"b32", "dword", "b32", 4, Load<U32>},
    {"b64", "dwordx2", "b64", 8, Load<Dwords<2>>},
    {"b96", "dwordx3", "b96", 12, transferThree<Load<Dwords<2>>, Load<U32>>},
    {"b128", "dwordx4", "b128", 16, Load<Dwords<4>>},
    {"d16_u8", "ubyte_d16", "u8_d16", 1, Load<U8>, Half::Low},
    {"d16_i8", "sbyte_d16", "i8_d16", 1, Load<I8>, Half::Low},
    {"d16_b16", "short_d16", "u16_d16", 2, Load<U16>, Half::Low},
    {"d16_hi_u8", "ubyte_d16_hi", "u8_d16_hi", 1, Load<U8>, Half::High},
    {"d16_hi_i8", "sbyte_d16_hi", "i8_d16_hi", 1, Load<I8>, Half::High},
    {"d16_hi_b16", "short_d16_hi", "u16_d16_hi", 2, Load<U16>, Half::High},
};

constexpr Width Stores[] = {
    {"b8", "byte", "b8", 1, Store<U8>, Half::Low},
    {"b16", "short", "b16", 2, Store<U16>, Half::Low},
    {"b32", "dword", "b32", 4, Store<U32>},
    {"b64", "dwordx2", "b64", 8, Store<Dwords<2>>},
    {"b96", "dwordx3", "b96", 12, transferThree<Store<Dwords<2>>, Store<U32>>},
    {"b128", "dwordx4", "b128", 16, Store<Dwords<4>>},
    {"d16_hi_b8", "byte_d16_hi", "b8_d16_hi", 1, Store<U8>, Half::High},
    {"d16_hi_b16", "short_d16_hi", "b16_d16_hi", 2, Store<U16>, Half::High},
};

} // namespace

template <typename T>
[[gnu::flatten]] static void advanceAndLoad(Wave &W, const Step &S) {
  advanceInLds(W, S);
  if (!W.Ended)
    Load<T>(W, S);
}

/// Tiled kernels spend their time in runs of loads from LDS, so each of those
/// takes a single step.
static void emitLoad(Translator &T, Handler Run, Location Dst) {
  constexpr std::pair<Handler, Handler> Fusions[] = {
      {Load<U32>, advanceAndLoad<U32>},
      {Load<Dwords<2>>, advanceAndLoad<Dwords<2>>},
      {Load<Dwords<4>>, advanceAndLoad<Dwords<4>>}};
  Step &Last = T.lastStep();
  for (auto [Alone, Fused] : Fusions)
    if (Last.Run == advanceInLds && Run == Alone) {
      Last.Run = Fused;
      Last.Dst = Dst;
      return;
    }
  T.emit(Run, Dst);
}

/// A buffer checks the range of each dword on its own.
static void translateDwords(Translator &T, Direction Does, unsigned Bytes) {
  MemoryOperands Memory(T, Space::Buffer, Does);
  Memory.saveAddress();
  for (unsigned I = 0; I < Bytes / 4; ++I) {
    Memory.locateDword(I, Bytes);
    if (Memory.returns())
      T.emit(Load<U32>, T.destination(Memory.result()).dword(I));
    else
      T.emit(Store<U32>, {}, T.source(Memory.data().slice(I)));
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
    T.emit(Store<U32>, {}, Value);
    return Memory.raiseCounters({});
  }
  Operand Dst = Memory.result();
  if (Size.Part == Half::Neither) {
    emitLoad(T, Size.Run, T.destination(Dst));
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
        emitLoad(T, Count == 1 ? Load<U32> : Load<Dwords<2>>,
                 T.destination(Memory.result()).dword(I * Count));
      else
        T.emit(Count == 1 ? Store<U32> : Store<Dwords<2>>, {},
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
            // This one is for the workgroup, which has a single host thread.
            if (T.mnemonic() != "buffer_gl0_inv")
              T.emit([](Wave &, const Step &) {
                std::atomic_thread_fence(std::memory_order_seq_cst);
              });
            if (T.Model.isCdna() || T.mnemonic() == "global_inv")
              T.raises(only(LoadCounter));
          });
}

} // namespace warpwave::sim
