//===- CrossLane.cpp - Moves between lanes and registers ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/VectorOp.h"

using namespace llvm;

namespace warpwave::sim {
namespace {

/// Many instructions work within rows of this many lanes.
constexpr int RowLanes = 16;

/// What a lane gets from a source lane that is inactive, or does not exist.
struct MissingLanes {
  bool FetchInactive = false;
  /// If not, the lane is left alone.
  bool GiveZero = true;
};

/// A fixed source for each lane.
struct LanePattern {
  static constexpr int NoLane = -1;
  Slot Sources[MaxLanes / SlotLanes];
  U64 Enabled = ~0ull;
  MissingLanes Missing;
  unsigned Dwords = 1;
};

} // namespace

/// The values of the lanes `Sources`, where they exist, and else 0.
static Slot pick(const Slot *In, Slot Sources, Slot Exists) {
  // Most patterns draw on two slots at most, which beats the host's gather.
  Slot Slots = Sources % MaxLanes / SlotLanes;
  Slot FromFirst = Slot(Slots == Slots[0]), FromLast = Slot(Slots == Slots[7]);
  if (anyLane(Exists & ~FromFirst & ~FromLast))
    return Slot(_mm256_mask_i32gather_epi32(__m256i(), In, __m256i(Sources),
                                            __m256i(Exists), sizeof(U32)));
  auto From = [&](unsigned I) {
    return Slot(_mm256_permutevar8x32_epi32(__m256i(In[I]), __m256i(Sources)));
  };
  Slot Values = From(Slots[7]);
  blendInto(Values, From(Slots[0]), FromFirst);
  return Values & Exists;
}

/// Copies from the lanes that `SourcesOf` names for each slot. Returns the
/// lanes written.
template <typename Fn>
static U64 gather(Wave &W, Location To, Location From, MissingLanes Missing,
                  Fn SourcesOf) {
  U64 Readable = Missing.FetchInactive ? ~0ull : W.Active, Written = 0;
  Slot Values[MaxLanes / SlotLanes], Masks[MaxLanes / SlotLanes];
  unsigned NumSlots = W.Size / SlotLanes;
  for (unsigned I = 0; I < NumSlots; ++I) {
    Slot Sources = SourcesOf(I);
    Slot Half = Sources < 32 ? Slot(Lo_32(Readable)) : Slot(Hi_32(Readable));
    Slot Exists = -(Half >> (Sources & 31) & 1) & Slot(Sources < W.Size);
    Values[I] = pick(W.slot(From), Sources, Exists);
    Masks[I] = W.ActiveSlots[I] & (Exists | -U32(Missing.GiveZero));
    Written |= U64(_mm256_movemask_ps(__m256(Masks[I]))) << I * SlotLanes;
  }
  for (unsigned I = 0; I < NumSlots; ++I)
    blendInto(W.slot(To)[I], Values[I], Masks[I]);
  return Written;
}

static U64 gatherByPattern(Wave &W, const Step &S) {
  const LanePattern &P = *S.payload<const LanePattern *>();
  U64 Written = 0;
  for (unsigned I = 0; I < P.Dwords; ++I)
    Written = gather(W, S.Dst.dword(I), S.Src[0].dword(I), P.Missing,
                     [&](unsigned Index) { return P.Sources[Index]; });
  return Written & P.Enabled;
}

static LanePattern tabulate(function_ref<int(int)> SourceOf) {
  LanePattern Pattern;
  for (unsigned Lane = 0; Lane < MaxLanes; ++Lane)
    Pattern.Sources[Lane / SlotLanes][Lane % SlotLanes] = SourceOf(Lane);
  return Pattern;
}

//===----------------------------------------------------------------------===//
// DPP
//===----------------------------------------------------------------------===//

static std::optional<LanePattern> readDppControl(Translator &T) {
  for (StringRef Name : {"quad_perm", "dpp8"})
    if (SmallVector<unsigned, 8> Picks = T.list(Name); !Picks.empty())
      return tabulate([&](int Lane) {
        return alignDown(Lane, Picks.size()) + Picks[Lane % Picks.size()];
      });

  constexpr int None = LanePattern::NoLane;
  static constexpr std::pair<StringLiteral, int (*)(int Lane, int N)>
      Controls[] = {
          {"row_shl",
           [](int Lane, int N) {
             return Lane % RowLanes + N < RowLanes ? Lane + N : None;
           }},
          {"row_shr",
           [](int Lane, int N) {
             return Lane % RowLanes >= N ? Lane - N : None;
           }},
          {"row_ror",
           [](int Lane, int N) {
             return (Lane & -RowLanes) | ((Lane - N) & (RowLanes - 1));
           }},
          {"row_share", [](int Lane, int N) { return (Lane & -RowLanes) + N; }},
          {"row_newbcast",
           [](int Lane, int N) { return (Lane & -RowLanes) + N; }},
          {"row_xmask", [](int Lane, int N) { return Lane ^ N; }},
          {"row_bcast",
           [](int Lane, int N) { return Lane > N ? (Lane & ~N) - 1 : None; }},
          {"wave_shl",
           [](int Lane, int) { return Lane < 63 ? Lane + 1 : None; }},
          {"wave_shr", [](int Lane, int) { return Lane - 1; }},
          {"wave_rol", [](int Lane, int) { return (Lane + 1) & 63; }},
          {"wave_ror", [](int Lane, int) { return (Lane - 1) & 63; }}};
  for (auto [Name, SourceOf] : Controls)
    if (int N = T.number(Name, None); N != None)
      return tabulate([&](int Lane) { return SourceOf(Lane, N); });
  if (int Flip = T.has("row_mirror") ? 15 : T.has("row_half_mirror") ? 7 : 0)
    return tabulate([&](int Lane) { return Lane ^ Flip; });
  return std::nullopt;
}

Location emitDpp(Translator &T, Location Value, unsigned Dwords) {
  std::optional<LanePattern> Pattern = readDppControl(T);
  if (!Pattern)
    return Value;
  Pattern->Dwords = Dwords;
  Pattern->Missing = {T.has("fi"), T.has("bound_ctrl") || T.has("dpp8")};
  unsigned Rows = T.number("row_mask", 15), Banks = T.number("bank_mask", 15);
  for (unsigned Lane = 0; Lane < MaxLanes; ++Lane)
    if (!(Rows >> Lane / RowLanes & Banks >> Lane / 4 % 4 & 1))
      Pattern->Enabled &= ~(1ull << Lane);

  T.changesActiveLanes();
  auto Run = [](Wave &W, const Step &S) { W.activate(gatherByPattern(W, S)); };
  return T.emit(Run, T.vectorTemporary(Dwords), Value)
      .with(T.keep(*Pattern))
      .Dst;
}

//===----------------------------------------------------------------------===//
// Permutations
//===----------------------------------------------------------------------===//

/// The selectors are nibbles of two scalars, or else one in each lane.
template <bool OtherRow, bool PerLane>
static void permuteRows(Wave &W, const Step &S) {
  gather(W, S.Dst, S.Src[0], S.payload<MissingLanes>(), [&](unsigned I) {
    Slot Lanes = W.readSlot(Location::laneIds(), I);
    Slot Picks = PerLane ? W.readSlot(S.Src[1], I)
                         : *W.slot(S.Src[1 + I % 2]) >> Lanes % SlotLanes * 4;
    return ((Lanes & -RowLanes) ^ (OtherRow ? RowLanes : 0)) + Picks % RowLanes;
  });
}

template <bool OtherRow, bool PerLane>
static void translateRowPermute(Translator &T) {
  unsigned Bits = T.bits("op_sel");
  T.emit(permuteRows<OtherRow, PerLane>, T.destination(0),
         {T.source(1), T.source(2), PerLane ? Location() : T.source(3)})
      .with(MissingLanes{bool(Bits & 1), bool(Bits & 2)});
}

static void emitPattern(Translator &T, const LanePattern &Pattern) {
  T.emit([](Wave &W, const Step &S) { gatherByPattern(W, S); },
         T.destination(0), T.source(1))
      .with(T.keep(Pattern));
}

static void translateSwizzle(Translator &T) {
  T.has("offset");
  unsigned Bits = T.immediate16();
  if (Bits >= 0xe000)
    T.unsupported("in FFT mode");
  emitPattern(T, tabulate([&](unsigned Lane) {
                unsigned Half = Lane & 32, And = bitField(Bits, 0, 5),
                         Or = bitField(Bits, 5, 5);
                if (Bits < 0x8000)
                  return Half | (((Lane & And) | Or) ^ bitField(Bits, 10, 5));
                if (Bits < 0xc000)
                  return (Lane & ~3) | bitField(Bits, Lane % 4 * 2, 2);
                unsigned Rotated = Bits & 0x400 ? Lane - Or : Lane + Or;
                return Half | (Lane & And) | (Rotated & ~And & 31);
              }));
  T.raises(only(LdsCounter), T.operand(0));
}

namespace {
struct Crossbar {
  U16 Offset;
  /// Lanes reach only those of their own aligned group of this size.
  U8 Reach;
  bool FetchInactive;

  /// For one lane, or for a slot of them.
  template <typename T> T lane(T Own, T Address) const {
    return (Own & -U32(Reach)) | ((Address + U32(Offset)) / 4 & (Reach - 1u));
  }
};
} // namespace

static void pull(Wave &W, const Step &S) {
  auto Bar = S.payload<Crossbar>();
  gather(W, S.Dst, S.Src[1], {Bar.FetchInactive}, [&](unsigned I) {
    return Bar.lane(W.readSlot(Location::laneIds(), I),
                    W.readSlot(S.Src[0], I));
  });
}

static void push(Wave &W, const Step &S) {
  auto Bar = S.payload<Crossbar>();
  U32 Values[MaxLanes] = {};
  for (unsigned Lane : W.activeLanes())
    Values[Bar.lane(Lane, W.read(S.Src[0], Lane))] = W.read(S.Src[1], Lane);
  for (unsigned Lane : W.activeLanes())
    W.writeLane(S.Dst, Lane, Values[Lane]);
}

static Meaning crossbar(Handler Run, bool FetchInactive = false) {
  return [=](Translator &T) {
    U8 Reach = T.Model.isCdna() || T.Model.isRdna4() ? T.WaveSize : 32;
    T.emit(Run, T.destination(0), {T.source(1), T.source(2)})
        .with(Crossbar{U16(T.number("offset")), Reach, FetchInactive});
    T.raises(only(LdsCounter), T.operand(0));
  };
}

static void addPermutations(InstructionSet &Set) {
  Set.add("v_readfirstlane_b32", [](Translator &T) {
    T.emit(
        [](Wave &W, const Step &S) {
          W.writeScalar(S.Dst, W.read(S.Src[0], W.firstActiveLane()));
        },
        T.destination(0), T.source(1));
  });
  Set.add("v_readlane_b32", [](Translator &T) {
    T.emit(
        [](Wave &W, const Step &S) {
          W.writeScalar(S.Dst,
                        W.read(S.Src[0], W.read(S.Src[1]) & (W.Size - 1)));
        },
        T.destination(0), {T.source(1), T.source(2)});
  });
  Set.add("v_writelane_b32", [](Translator &T) {
    T.emit(
        [](Wave &W, const Step &S) {
          W.writeLane(S.Dst, W.read(S.Src[1]) & (W.Size - 1), W.read(S.Src[0]));
        },
        T.destination(0), {T.source(1), T.source(2)});
  });
  Set.add("v_permlane16_b32", translateRowPermute<false, false>);
  Set.add("v_permlanex16_b32", translateRowPermute<true, false>);
  Set.add("v_permlane16_var_b32", translateRowPermute<false, true>);
  Set.add("v_permlanex16_var_b32", translateRowPermute<true, true>);
  Set.add("v_permlane64_b32", [](Translator &T) {
    LanePattern Pattern = tabulate([](int Lane) { return Lane ^ 32; });
    Pattern.Missing.FetchInactive = true;
    if (T.WaveSize == 64)
      emitPattern(T, Pattern);
  });
  Set.add("ds_swizzle_b32", translateSwizzle);
  Set.add("ds_bpermute_b32", crossbar(pull));
  Set.add("ds_bpermute_fi_b32", crossbar(pull, true));
  Set.add("ds_permute_b32", crossbar(push));
}

//===----------------------------------------------------------------------===//
// Indexed registers
//===----------------------------------------------------------------------===//

namespace {
struct IndexedMove {
  bool Source, Destination;
  U8 Dwords = 1;
};
} // namespace

/// The register `Index` after `L`, unless that is outside the allocation.
static std::optional<Location> indexed(Wave &W, Location L, U32 Index) {
  unsigned End =
      L.isVector() ? Location::vgpr(W.NumVgprs, W.Size).Index : slots::Vcc;
  if (Index && L.Index + U64(Index) * L.Next >= End)
    return std::nullopt;
  return L.dword(Index);
}

/// Out of range, the hardware reads register 0 and drops a write.
static void moveIndexed(Wave &W, const Step &S) {
  auto Move = S.payload<IndexedMove>();
  U32 Index = W.read(S.Src[1]);
  Location First =
      S.Src[0].isVector() ? Location::vgpr(0, W.Size) : Location::scalar(0);
  Location From = indexed(W, S.Src[0], Index * Move.Source).value_or(First);
  std::optional<Location> To = indexed(W, S.Dst, Index * Move.Destination);
  if (To && To->isVector())
    OnLanes<identity<U32>>(W, {nullptr, *To, {From}});
  else if (To)
    std::memmove(W.slot(*To), W.slot(From), Move.Dwords * sizeof(Slot));
}

static constexpr Location M0 = Location::scalar(slots::M0);

static Meaning indexedMove(bool Source, bool Destination) {
  return [=](Translator &T) {
    T.LastLdsAccess.reset();
    T.emit(moveIndexed, T.destination(0), {T.source(1), M0})
        .with(IndexedMove{Source, Destination, U8(T.operand(0).Dwords)});
  };
}

static void addRegisterMoves(InstructionSet &Set) {
  Set.add("v_movrels_b32 s_movrels_b32 s_movrels_b64",
          indexedMove(true, false));
  Set.add("v_movreld_b32 s_movreld_b32 s_movreld_b64",
          indexedMove(false, true));
  Set.add("v_movrelsd_b32", indexedMove(true, true));

  // gfx9 switches indexing on for a while instead.
  Set.add("s_set_gpr_idx_on", [](Translator &T) {
    StringRef Operands = T.modifier("gpr_idx").value_or("");
    T.Indexed = {Operands.contains("SRC0"), Operands.contains("DST")};
    T.emit([](Wave &W,
              const Step &S) { W.writeScalar(M0, W.read(S.Src[0]) & 0xff); },
           {}, T.source(0));
  });
  Set.add("s_set_gpr_idx_off", [](Translator &T) { T.Indexed = {}; });
  Set.add("v_mov_b32", [](Translator &T) {
    if (T.Indexed.Source || T.Indexed.Destination)
      indexedMove(T.Indexed.Source, T.Indexed.Destination)(T);
    else
      vectorOp<identity<U32>>()(T);
  });

  Set.add("v_mov_b16", vectorOp<identity<U16>>());
  Set.add("v_mov_b64", vectorOp<identity<U64>>());
  Set.add("v_accvgpr_read_b32 v_accvgpr_write_b32 v_accvgpr_mov_b32",
          vectorOp<identity<U32>>());
  Set.add("v_swap_b32", [](Translator &T) {
    Location Held = emitTemporary(T, OnLanes<identity<U32>>, T.source(0));
    emitMove(T, T.destination(0), T.source(1));
    emitMove(T, T.destination(1), Held);
  });
  Set.add("v_swap_b16", [](Translator &T) {
    Location Held = emitTemporary(T, OnLanes<identity<U32>>,
                                  emitSource(T, T.operand(0), Type::B16));
    emitHalfWrite(T, T.operand(0), emitSource(T, T.operand(1), Type::B16));
    emitHalfWrite(T, T.operand(1), Held);
  });
}

void addCrossLane(InstructionSet &Set) {
  addPermutations(Set);
  addRegisterMoves(Set);
}

} // namespace warpwave::sim
