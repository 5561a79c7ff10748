//===- Addressing.cpp - Finds and checks lanes' addresses -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Addressing.h"

#include "Instructions/VectorOp.h"
#include "Machine/PageTable.h"

namespace warpwave::sim {

static std::string describe(Access A) {
  constexpr const char *Verbs[] = {"read", "write", "atomic update"};
  return formatv("{0} of {1} byte{2}", Verbs[unsigned(A.Does)],
                 unsigned(A.Bytes), A.Bytes == 1 ? "" : "s");
}

static Rights neededRights(const Wave &W, Access A) {
  unsigned Device = W.Group->launch().Gpu->Index;
  return A.Does == Direction::Load ? readRight(Device) : writeRight(Device);
}

[[gnu::cold]] static void failGlobal(Wave &W, const Step &S, unsigned Lane,
                                     U64 Address, Access A) {
  Rights Granted =
      PageTable::rights(Address) & PageTable::rights(Address + A.Bytes - 1);
  const char *Why = Granted & readRight(W.Group->launch().Gpu->Index)
                        ? "read-only"
                    : Granted ? "not mapped for this device"
                              : "not mapped";
  W.fail(S, Lane,
         {Failure::MemoryFault,
          formatv("{0} at {1:x}, which is {2}", describe(A), Address, Why),
          Address});
}

bool checkGlobal(Wave &W, const Step &S, unsigned Lane, U64 Address, Access A) {
  if (PageTable::allows(Address, A.Bytes, neededRights(W, A))) [[likely]]
    return true;
  failGlobal(W, S, Lane, Address, A);
  return false;
}

/// Beyond a workgroup's LDS a DS instruction reads zeros, and AMD's assembly
/// kernels clear registers that way. Nearer than this, it is an overrun.
constexpr I32 DeliberateLdsOffset = 8 << 20;

namespace {
/// A workgroup's LDS, or the scratch of a wave's lanes.
struct Window {
  const char *Name;
  U64 Base;
  U32 LaneStride, Bytes, Aperture;
  bool HasZerosFarBeyond = false;

  static Window lds(const Wave &W) {
    return {"LDS", W.Group->lds(), 0, W.Group->launch().LdsBytes,
            SharedAperture};
  }
  static Window scratch(const Wave &W) {
    return {"scratch", W.Scratch, W.Group->scratchStride(),
            W.Group->launch().ScratchBytes, PrivateAperture};
  }

  U64 locate(Wave &W, const Step &S, unsigned Lane, U32 Offset,
             Access A) const {
    if (HasZerosFarBeyond && A.Does == Direction::Load &&
        I32(Offset) >= DeliberateLdsOffset)
      return toAddress(&(W.OutOfRange = 0));
    if (U64(Offset) + A.Bytes > Bytes)
      W.fail(S, Lane,
             {Failure::MemoryFault,
              formatv("{0} at offset {1} of {2}, which has {3} bytes",
                      describe(A), I32(Offset), Name, Bytes),
              llvm::Make_64(Aperture, Offset)});
    return Base + Lane * LaneStride + Offset;
  }
};

struct Extent {
  U64 Smallest, Largest;
};

} // namespace

[[gnu::noinline]] static void checkEachLane(Wave &W, const Step &S) {
  auto A = S.payload<Access>();
  Rights Needed = neededRights(W, A);
  for (unsigned Lane : W.activeLanes())
    if (!PageTable::allows(W.Addresses[Lane], A.Bytes, Needed)) [[unlikely]]
      failGlobal(W, S, Lane, W.Addresses[Lane], A);
}

/// If `Offsets` fit the linear form, sets all of it but the base, and returns
/// their extent. Each lane's address is `PerLane` further on than the last's.
[[gnu::always_inline]] static std::optional<Extent>
makeLinear(Wave &W, const Location &Offsets, U32 PerLane = 0) {
  if (!W.AllActive)
    return std::nullopt;
  U32 Stride = W.read(Offsets, 1) - W.read(Offsets, 0);
  Slot Steps = *W.slot(Location::laneIds()) * Stride, Errors = 0;
  U32 Low = UINT32_MAX, High = 0;
  W.forEachSlot([&](unsigned I) {
    Slot Own = W.readSlot(Offsets, I);
    Errors |= (Own - Own[0]) ^ Steps;
    Low = smaller<U32>(Low, Own[0]);
    High = larger<U32>(High, Own[0]);
    W.Addresses.Starts[I] = Own[0] + I * SlotLanes * PerLane;
  });
  U64 Largest = High + U64(Stride) * (SlotLanes - 1);
  if (anyLane(Errors) || Largest + MaxLanes * PerLane > UINT32_MAX)
    return std::nullopt;
  W.Addresses.Form = LaneAddresses::Linear;
  W.Addresses.Stride = Stride + PerLane;
  return Extent{Low, Largest};
}

/// All accesses start within `Span` bytes of `First`, in global memory.
[[gnu::always_inline]] static void checkSpan(Wave &W, const Step &S, U64 First,
                                             U64 Span) {
  auto A = S.payload<Access>();
  // Checking every page between the lanes pays while there are few.
  if (Span > MaxLanes * PageBytes ||
      !PageTable::allows(First, Span + A.Bytes, neededRights(W, A)))
    checkEachLane(W, S);
}

/// In global memory. `Offsets` is a register.
[[gnu::always_inline]] static void locateNear(Wave &W, const Step &S, U64 Base,
                                              const Location &Offsets) {
  W.Addresses.Base = Base += S.payload<Access>().Offset;
  if (std::optional<Extent> E = makeLinear(W, Offsets))
    return checkSpan(W, S, Base + E->Smallest, E->Largest - E->Smallest);
  Slot Low = ~0u, High = 0;
  W.forEachSlot([&](unsigned I) {
    Slot Offset = W.Addresses.Offsets[I] = W.readSlot(Offsets, I);
    Low = __builtin_elementwise_min(Low, Offset | ~W.ActiveSlots[I]);
    High = __builtin_elementwise_max(High, Offset & W.ActiveSlots[I]);
  });
  W.Addresses.Form = LaneAddresses::Near;
  U32 First = __builtin_reduce_min(Low);
  checkSpan(W, S, Base + First, __builtin_reduce_max(High) - First);
}

[[gnu::cold]] static void locateEachLane(Wave &W, const Step &S, Window In) {
  W.Addresses.Form = LaneAddresses::Scattered;
  for (unsigned Lane : W.activeLanes()) {
    U32 Offset = W.Addresses.near(Lane) - In.Base - Lane * In.LaneStride;
    W.Addresses.Absolute[Lane] =
        In.locate(W, S, Lane, Offset, S.payload<Access>());
  }
}

/// `Offsets` is a register; `Shared` is added to each lane's.
[[gnu::always_inline]] static void locateInWindow(Wave &W, const Step &S,
                                                  const Window &In,
                                                  const Location &Offsets,
                                                  U32 Shared) {
  auto A = S.payload<Access>();
  Shared += A.Offset;
  if (std::optional<Extent> E = makeLinear(W, Offsets, In.LaneStride)) {
    // The sum may wrap round, as long as it does for all lanes.
    U64 Shift = U32(E->Smallest + Shared) - E->Smallest;
    W.Addresses.Base = In.Base + Shift;
    W.Addresses.LargestOffset = E->Largest + Shift;
    if (E->Largest + Shift + A.Bytes <= In.Bytes)
      return;
  }
  Slot Largest = 0;
  W.forEachSlot([&](unsigned I) {
    Slot Offset = W.readSlot(Offsets, I) + Shared;
    Largest = __builtin_elementwise_max(Largest, Offset & W.ActiveSlots[I]);
    W.Addresses.Offsets[I] =
        Offset + W.readSlot(Location::laneIds(), I) * In.LaneStride;
  });
  W.Addresses.Form = LaneAddresses::Near;
  W.Addresses.Base = In.Base;
  W.Addresses.LargestOffset = __builtin_reduce_max(Largest);
  if (U64(W.Addresses.LargestOffset) + A.Bytes > In.Bytes) [[unlikely]]
    locateEachLane(W, S, In);
}

void locateLds(Wave &W, const Step &S) {
  W.Addresses.Lanes = W.Active;
  Window Lds = Window::lds(W);
  Lds.HasZerosFarBeyond = true;
  locateInWindow(W, S, Lds, S.Src[0], 0);
}

static void locateScratch(Wave &W, const Step &S) {
  locateInWindow(W, S, Window::scratch(W), S.Src[0], W.read(S.Src[1]));
}

/// Sources: a scalar base, and each lane's unsigned offset.
static void locateFromBase(Wave &W, const Step &S) {
  locateNear(W, S, W.read<U64>(S.Src[0]), S.Src[1]);
}

/// For lanes whose addresses have different high dwords, or may have.
template <bool IsFlat>
[[gnu::noinline]] static void locateScattered(Wave &W, const Step &S) {
  auto A = S.payload<Access>();
  W.Addresses.Form = LaneAddresses::Scattered;
  for (unsigned Lane : W.activeLanes()) {
    // The aperture is chosen before the instruction's offset is added.
    U32 Aperture = W.read(S.Src[0].dword(1), Lane);
    U64 Address = W.read<U64>(S.Src[0], Lane) + A.Offset;
    if (IsFlat && Aperture == PrivateAperture)
      Address = Window::scratch(W).locate(W, S, Lane, Address, A);
    else if (IsFlat && Aperture == SharedAperture)
      Address = Window::lds(W).locate(W, S, Lane, Address, A);
    else
      checkGlobal(W, S, Lane, Address, A);
    W.Addresses.Absolute[Lane] = Address;
  }
}

/// Source: each lane's address.
template <bool IsFlat> static void locateAbsolute(Wave &W, const Step &S) {
  Location Low = S.Src[0], High = Low.dword(1);
  U32 First = W.read(High, W.firstActiveLane());
  Slot Differences = 0;
  W.forEachSlot([&](unsigned I) {
    Differences |= (W.readSlot(High, I) ^ First) & W.ActiveSlots[I];
  });
  if (anyLane(Differences)) [[unlikely]]
    locateScattered<IsFlat>(W, S);
  else if (IsFlat && First == PrivateAperture)
    locateInWindow(W, S, Window::scratch(W), Low, 0);
  else if (IsFlat && First == SharedAperture)
    locateInWindow(W, S, Window::lds(W), Low, 0);
  else
    locateNear(W, S, U64(First) << 32, Low);
}

/// Sources: the descriptor, a scalar offset, and each lane's offset and index.
static void locateBuffer(Wave &W, const Step &S) {
  auto A = S.payload<Access>();
  U32 Shared = W.read(S.Src[1]);
  U64 Base = bitField(W.read<U64>(S.Src[0]), 0, 48) + Shared;
  // A buffer that adds the lane number is scratch. Its base counts all lanes.
  if (bitField(W.read(S.Src[0].dword(3)), 23, 1))
    return locateInWindow(W, S, Window::scratch(W), S.Src[2],
                          (I32(Base) >> std::countr_zero(W.Size)) + A.Advance);

  U64 Stride = bitField(W.read(S.Src[0].dword(1)), 16, 14),
      Records = W.read(S.Src[0].dword(2));
  W.OutOfRange = 0;
  W.Addresses.Form = LaneAddresses::Scattered;
  for (unsigned Lane : W.activeLanes()) {
    U64 Offset = U32(W.read(S.Src[2], Lane) + A.Offset) + U64(A.Advance),
        Index = W.read(S.Src[3], Lane);
    bool InRange =
        Stride ? Index < Records : Shared + Offset + A.Bytes <= Records;
    U64 Address = Base + Index * Stride + Offset;
    W.Addresses.Absolute[Lane] = InRange ? Address : toAddress(&W.OutOfRange);
    if (InRange)
      checkGlobal(W, S, Lane, Address, A);
  }
}

static void countTransactions(Wave &W, const Step &S) {
  auto Contains = [](const Window &In, U64 Address, U64 Bytes) {
    return Address - In.Base < Bytes;
  };
  Window Lds = Window::lds(W), Scratch = Window::scratch(W);
  SmallVector<U64, 2 * MaxLanes> Lines;
  bool UsesScratch = false;
  for (unsigned Lane : W.activeLanes()) {
    U64 Address = W.Addresses[Lane];
    if (Contains(Scratch, Address, Scratch.LaneStride * W.Size))
      UsesScratch = true;
    else if (!Contains(Lds, Address, Lds.Bytes) &&
             Address != toAddress(&W.OutOfRange))
      for (U64 Byte : {Address, Address + S.payload<Access>().Bytes - 1})
        Lines.push_back(Byte / Statistics::TransactionBytes);
  }
  llvm::sort(Lines);
  W.Group->Counts.MemoryTransactions += llvm::unique(Lines) - Lines.begin();
  W.Group->Counts.ScratchInstructions += UsesScratch;
}

bool readCachePolicy(Translator &T) {
  for (StringRef Hint :
       {"glc", "slc", "dlc", "scc", "sc0", "sc1", "nt", "th", "scope"})
    T.has(Hint);
  bool Returns = T.has("glc") || T.has("sc0") ||
                 T.modifier("th").value_or("").contains("RETURN");
  bool IsCoherent = T.has("sc1") || T.has("scope");
  return Returns || (IsCoherent && T.mnemonic().contains("load"));
}

MemoryOperands::MemoryOperands(Translator &T, Space In, Direction Does)
    : T(T), In(In), Does(Does) {
  bool Coherent = readCachePolicy(T);
  Returns =
      Does == Direction::Load || (Does == Direction::Update &&
                                  (Coherent || T.mnemonic().contains("_rtn")));
  Address = T.operand(In == Space::Buffer ? T.numOperands() - 3 : Returns);
  if (Does == Direction::Load && Coherent)
    T.emit([](Wave &W, const Step &) { W.notePoll(); });
}

void MemoryOperands::saveAddress() {
  Operand Written = result();
  if (!Returns || Address.Is != Operand::Vector ||
      Address.Value >= Written.Value + Written.Dwords ||
      Written.Value >= Address.Value + Address.Dwords)
    return;
  SavedAddress = T.vectorTemporary(Address.Dwords);
  for (unsigned I = 0; I < Address.Dwords; ++I)
    emitMove(T, SavedAddress->dword(I), T.source(Address.slice(I)));
}

void MemoryOperands::emitAddresses(Access A) {
  Location Own = SavedAddress ? *SavedAddress : T.source(Address);
  Operand Scalar = T.operand(T.numOperands() - 1);
  auto Last = std::exchange(T.LastLdsAccess, std::nullopt);
  switch (In) {
  case Space::Lds:
    if (Last && Last->Vgpr == Address.Value && Last->Offset <= A.Offset &&
        A.Offset - Last->Offset <= UINT16_MAX) {
      A.Advance = A.Offset - Last->Offset;
      T.emit(advanceInLds, {}, Own);
    } else {
      T.emit(locateLds, {}, Own);
    }
    // A transfer of three dwords moves the addresses on.
    if (!SavedAddress && A.Bytes != 12)
      T.LastLdsAccess = {unsigned(Address.Value), A.Offset};
    break;
  case Space::Global:
    if (Scalar.Is == Operand::None)
      T.emit(locateAbsolute<false>, {}, Own);
    else
      T.emit(locateFromBase, {}, {T.source(Scalar, Type::B64), Own});
    break;
  case Space::Flat:
    T.emit(locateAbsolute<true>, {}, Own);
    break;
  case Space::Scratch:
    T.emit(locateScratch, {}, {Own, T.source(Scalar)});
    break;
  case Space::Buffer:
    bool HasIndex = T.has("idxen");
    T.emit(locateBuffer, {},
           {T.source(T.numOperands() - 2), T.source(Scalar),
            T.has("offen") ? Own.dword(HasIndex) : Location(),
            HasIndex ? Own : Location()});
    break;
  }
  T.lastStep().with(A);
}

void MemoryOperands::locate(unsigned Bytes, I32 Offset) {
  Access A{Offset, U8(Bytes), Does};
  emitAddresses(A);
  if (T.CollectStatistics && In != Space::Lds)
    T.emit(countTransactions).with(A);
}

void MemoryOperands::locateDword(unsigned Index, unsigned Bytes) {
  emitAddresses({I32(T.number("offset")), 4, Does, U16(4 * Index)});
  if (T.CollectStatistics && Index == 0)
    T.emit(countTransactions).with(Access{0, U8(Bytes), Does});
}

void MemoryOperands::locateLdsRow() {
  Location Offsets = emitTemporary(
      T, OnLanes<[](U16 Base, U32 Lane) { return Base + 4 * Lane; }>,
      {Location::scalar(slots::M0), Location::laneIds()});
  T.emit(locateLds, {}, Offsets)
      .with(Access{I32(T.number("offset")), 4, Direction::Store});
}

void MemoryOperands::raiseCounters(const Operand &Filled, Type As) {
  CounterSet Counters =
      In == Space::Lds || In == Space::Flat ? only(LdsCounter) : 0;
  // From gfx10 on, stores have a counter of their own, which guards no
  // register.
  if (In != Space::Lds && (Returns || T.Model.isCdna()))
    Counters |= only(LoadCounter);
  T.raises(Counters, Returns ? Filled : Operand(), As);
}

} // namespace warpwave::sim
