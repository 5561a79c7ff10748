//===- Addressing.cpp - Finds and checks lanes' addresses -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Instructions/Addressing.h"

#include "Instructions/VectorOp.h"
#include "Machine/PageTable.h"
#include "Machine/Workgroup.h"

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

namespace {
/// A workgroup's LDS, or the scratch of a wave's lanes.
struct Window {
  const char *Name;
  U64 Base;
  U32 LaneStride, Bytes, Aperture;

  static Window lds(const Wave &W) {
    return {"LDS", W.Group->lds(), 0, W.Group->launch().LdsBytes,
            SharedAperture};
  }
  static Window scratch(const Wave &W) {
    return {"scratch", W.Scratch, W.Group->scratchStride(),
            W.Group->launch().ScratchBytes, PrivateAperture};
  }

  void locate(Wave &W, const Step &S, unsigned Lane, U32 Offset,
              Access A) const {
    W.Addresses[Lane] = Base + Lane * LaneStride + Offset;
    if (U64(Offset) + A.Bytes > Bytes) [[unlikely]]
      W.fail(S, Lane,
             {Failure::MemoryFault,
              formatv("{0} at offset {1} of {2}, which has {3} bytes",
                      describe(A), I32(Offset), Name, Bytes),
              llvm::Make_64(Aperture, Offset)});
  }
};

} // namespace

static bool anyLane(Slot Mask) {
  return !_mm256_testz_si256(__m256i(Mask), __m256i(Mask));
}

/// Sources: a 64-bit base, and an unsigned 32-bit offset. Returns whether all
/// the accesses lie in the page of the first.
static bool computeAddresses(Wave &W, const Step &S, Access A) {
  const Slot *Low = W.slot(S.Src[0]), *High = W.slot(S.Src[0].dword(1)),
             *Offset = W.slot(S.Src[1]);
  unsigned First = W.firstActiveLane();
  U64 Page =
      (W.read<U64>(S.Src[0], First) + W.read(S.Src[1], First) + A.Offset) &
      -PageBytes;
  unsigned BaseStride = S.Src[0].isVector(), OffsetStride = S.Src[1].isVector();
  Slot Outside = 0;
  for (unsigned I = 0; I < W.Size / SlotLanes; ++I) {
    AddressSlot Address =
        (__builtin_convertvector(High[I * BaseStride], AddressSlot) << 32 |
         __builtin_convertvector(Low[I * BaseStride], AddressSlot)) +
        __builtin_convertvector(Offset[I * OffsetStride], AddressSlot) +
        U64(A.Offset);
    reinterpret_cast<AddressSlot *>(W.Addresses)[I] = Address;
    Outside |=
        __builtin_convertvector(Address - Page > PageBytes - A.Bytes, Slot) &
        W.ActiveSlots[I];
  }
  return !anyLane(Outside);
}

static void locateGlobal(Wave &W, const Step &S) {
  auto A = S.payload<Access>();
  Rights Needed = neededRights(W, A);
  if (computeAddresses(W, S, A) &&
      PageTable::rights(W.Addresses[W.firstActiveLane()]) & Needed)
    return;
  for (unsigned Lane : W.activeLanes())
    if (!PageTable::allows(W.Addresses[Lane], A.Bytes, Needed)) [[unlikely]]
      failGlobal(W, S, Lane, W.Addresses[Lane], A);
}

static void locateFlat(Wave &W, const Step &S) {
  auto A = S.payload<Access>();
  if (computeAddresses(W, S, A) &&
      PageTable::rights(W.Addresses[W.firstActiveLane()]) & neededRights(W, A))
    return;
  Window Lds = Window::lds(W), Scratch = Window::scratch(W);
  for (unsigned Lane : W.activeLanes()) {
    // The aperture is chosen before the instruction's offset is added.
    U64 Address = W.Addresses[Lane];
    U32 Aperture = (Address - A.Offset) >> 32;
    if (Aperture == PrivateAperture)
      Scratch.locate(W, S, Lane, Address, A);
    else if (Aperture == SharedAperture)
      Lds.locate(W, S, Lane, Address, A);
    else
      checkGlobal(W, S, Lane, Address, A);
  }
}

/// `Offsets` is a register; `Shared` is added to each lane's.
static void locateInWindow(Wave &W, const Step &S, const Window &In,
                           Location Offsets, U32 Shared) {
  auto A = S.payload<Access>();
  Shared += A.Offset;
  Slot Outside = -U32(In.Bytes < A.Bytes),
       LaneBases = *W.slot(Location::laneIds()) * In.LaneStride;
  const Slot *Own = W.slot(Offsets);
  for (unsigned I = 0; I < W.Size / SlotLanes; ++I, Own += Offsets.isVector()) {
    Slot Offset = *Own + Shared;
    Outside |= Slot(Offset > In.Bytes - A.Bytes) & W.ActiveSlots[I];
    reinterpret_cast<AddressSlot *>(W.Addresses)[I] =
        __builtin_convertvector(Offset + LaneBases, AddressSlot) + In.Base;
    LaneBases += SlotLanes * In.LaneStride;
  }
  if (anyLane(Outside)) [[unlikely]]
    for (unsigned Lane : W.activeLanes())
      In.locate(W, S, Lane, W.read(Offsets, Lane) + Shared, A);
}

static void locateLds(Wave &W, const Step &S) {
  locateInWindow(W, S, Window::lds(W), S.Src[0], 0);
}
static void locateScratch(Wave &W, const Step &S) {
  locateInWindow(W, S, Window::scratch(W), S.Src[0], W.read(S.Src[1]));
}

/// Sources: the descriptor, a scalar offset, and each lane's offset and index.
static void locateBuffer(Wave &W, const Step &S) {
  U64 Base = bitField(W.read<U64>(S.Src[0]), 0, 48) + W.read(S.Src[1]);
  // A buffer that adds the lane number is scratch. Its base counts all lanes.
  if (bitField(W.read(S.Src[0].dword(3)), 23, 1))
    return locateInWindow(W, S, Window::scratch(W), S.Src[2],
                          I32(Base) >> std::countr_zero(W.Size));

  auto A = S.payload<Access>();
  U64 Stride = bitField(W.read(S.Src[0].dword(1)), 16, 14),
      Records = W.read(S.Src[0].dword(2));
  W.OutOfRange = 0;
  for (unsigned Lane : W.activeLanes()) {
    U64 Offset = U32(W.read(S.Src[2], Lane) + A.Offset),
        Index = W.read(S.Src[3], Lane);
    bool InRange = Stride ? Index < Records : Offset + A.Bytes <= Records;
    W.Addresses[Lane] =
        InRange ? Base + Index * Stride + Offset : toAddress(&W.OutOfRange);
    if (InRange)
      checkGlobal(W, S, Lane, W.Addresses[Lane], A);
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
    else if (!Contains(Lds, Address, Lds.Bytes))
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
  if (Does == Direction::Load && Coherent)
    T.emit([](Wave &W, const Step &) { W.notePoll(); });
}

void MemoryOperands::saveAddress() {
  SavedAddress = emitTemporary(T, OnLanes<identity<U32>>, T.source(Returns));
}

void MemoryOperands::locateInBuffer(Access A) {
  Operand Vector = T.operand(1);
  bool HasIndex = T.has("idxen");
  Location Index = HasIndex ? T.source(Vector.slice(0)) : Location();
  Location Offset =
      T.has("offen") ? T.source(Vector.slice(HasIndex)) : Location();
  T.emit(locateBuffer, {}, {T.source(2), T.source(3), Offset, Index}).with(A);
}

void MemoryOperands::locate(unsigned Bytes, I32 Offset) {
  Access A{Offset, U8(Bytes), Does};
  Operand Vector = T.operand(Returns), Scalar = T.operand(T.numOperands() - 1);
  switch (In) {
  case Space::Lds:
    T.emit(locateLds, {}, SavedAddress ? *SavedAddress : T.source(Vector))
        .with(A);
    return;
  case Space::Global:
    if (Scalar.Is == Operand::None)
      std::swap(Scalar, Vector);
    T.emit(locateGlobal, {}, {T.source(Scalar, Type::B64), T.source(Vector)})
        .with(A);
    break;
  case Space::Flat:
    T.emit(locateFlat, {}, T.source(Vector, Type::B64)).with(A);
    break;
  case Space::Scratch:
    T.emit(locateScratch, {}, {T.source(Vector), T.source(Scalar)}).with(A);
    break;
  case Space::Buffer:
    locateInBuffer(A);
    break;
  }
  if (T.CollectStatistics)
    T.emit(countTransactions).with(A);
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
