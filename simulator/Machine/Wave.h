//===- Wave.h - The state of one wave ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_WAVE_H
#define WARPWAVE_SIMULATOR_MACHINE_WAVE_H

#include "Machine/Step.h"
#include "llvm/ADT/DenseSet.h"

namespace warpwave::sim {

class Workgroup;
struct Path;

/// The high dwords of flat addresses that lead to LDS and to scratch.
constexpr uint32_t SharedAperture = 0x10000;
constexpr uint32_t PrivateAperture = 0x20000;

/// The MODE register.
struct FloatMode {
  uint32_t Bits;

  bool flushesSingle() const { return !bitField(Bits, 4, 1); }
  /// Doubles and halves share their fields; "wide" stands for both.
  bool flushesWide() const { return !bitField(Bits, 6, 1); }
  bool clampsNanToZero() const { return bitField(Bits, 8, 1); }
  bool isIeee() const { return bitField(Bits, 9, 1); }
  bool saturatesHalf() const { return bitField(Bits, 23, 1); }
};

/// The positions of the bits that are set, as a range.
struct SetBits {
  uint64_t Left;

  SetBits begin() const { return *this; }
  SetBits end() const { return {0}; }
  unsigned operator*() const { return std::countr_zero(Left); }
  void operator++() { Left &= Left - 1; }
  bool operator==(const SetBits &) const = default;
};

/// Why a launch was abandoned.
struct Failure {
  enum Kind : uint8_t { MemoryFault, IllegalInstruction, Trap, Hang } Cause;
  std::string Message;
  /// The address of a memory fault.
  uint64_t Address = 0;
};

/// The host addresses of a memory access, in the simplest form that fits.
struct LaneAddresses {
  enum Kind : uint8_t {
    /// All lanes are active. Those of each slot lie `Stride` apart, from `Base`
    /// plus its entry in `Starts` on.
    Linear,
    /// `Base` plus `Offsets`.
    Near,
    Scattered,
  } Form;
  uint32_t Stride;
  uint64_t Base;
  uint32_t Starts[MaxLanes / SlotLanes];
  Slot Offsets[MaxLanes / SlotLanes];
  uint64_t Absolute[MaxLanes];
  /// After an access to LDS: the largest offset, and the lanes that took part.
  uint32_t LargestOffset;
  uint64_t Lanes;

  uint64_t near(unsigned Lane) const {
    return Base + reinterpret_cast<const uint32_t *>(Offsets)[Lane];
  }
  uint64_t operator[](unsigned Lane) const {
    if (Form == Linear)
      return Base + Starts[Lane / SlotLanes] +
             uint64_t(Lane % SlotLanes) * Stride;
    return Form == Near ? near(Lane) : Absolute[Lane];
  }
};

class Wave {
public:
  /// The host's MXCSR for rounding to nearest with denormals.
  static constexpr unsigned DefaultControl = _MM_MASK_MASK;

  Wave();

  /// Runs until the wave ends, fails or waits, or its budget is spent.
  void run();

  Slot *slot(const Location &L) { return &Registers[L.Index]; }
  uint32_t *lanes(const Location &L) {
    return reinterpret_cast<uint32_t *>(slot(L));
  }

  /// The lanes in slot `I` of a register of either kind.
  Slot readSlot(const Location &L, unsigned I) {
    return *toPointer<Slot>(toAddress(slot(L)) + I * L.Stride);
  }

  /// One lane of a register of either kind.
  template <typename T = uint32_t>
  T read(const Location &L, unsigned Lane = 0) {
    unsigned I = L.isVector() ? Lane : 0;
    if constexpr (sizeof(T) == 8)
      return bit_cast<T>(llvm::Make_64(lanes(L.dword(1))[I], lanes(L)[I]));
    else if constexpr (sizeof(T) == 4)
      return bit_cast<T>(lanes(L)[I]);
    else
      return T(lanes(L)[I]);
  }

  template <typename T> void writeLane(Location L, unsigned Lane, T Value) {
    auto Dwords = bit_cast<std::array<uint32_t, sizeof(T) / 4>>(Value);
    for (unsigned I = 0; I < Dwords.size(); ++I)
      lanes(L.dword(I))[Lane] = Dwords[I];
  }

  template <typename T> void writeScalar(const Location &L, T Value) {
    auto Dwords = bit_cast<std::array<uint32_t, sizeof(T) / 4>>(Value);
    Slot *Out = slot(L);
    for (uint32_t Dword : Dwords)
      *Out++ = Dword;
  }

  uint64_t readMask(Location L) {
    return Size == 64 ? read<uint64_t>(L) : read(L);
  }
  void writeMask(Location L, uint64_t Mask) {
    if (Size == 64)
      writeScalar(L, Mask);
    else
      writeScalar(L, uint32_t(Mask));
  }

  /// Calls `Visit` with the index of each slot of a vector, unrolled.
  template <typename Fn>
  [[gnu::always_inline]] void forEachSlot(Fn Visit) const {
    constexpr unsigned Half = MaxLanes / SlotLanes / 2;
    bool IsWide = Size == MaxLanes;
#pragma unroll
    for (unsigned I = 0; I < Half; ++I)
      Visit(I);
    if (IsWide)
#pragma unroll
      for (unsigned I = Half; I < 2 * Half; ++I)
        Visit(I);
  }

  /// Chooses the lanes that vector steps affect.
  void activate(uint64_t Lanes) {
    Active = Lanes;
    AllActive = unsigned(std::popcount(Lanes)) == Size;
    forEachSlot([&](unsigned I) {
      Slot Bits = Slot{1, 2, 4, 8, 16, 32, 64, 128} << I % 4 * SlotLanes;
      ActiveSlots[I] = Slot((uint32_t(Lanes >> I / 4 * 32) & Bits) == Bits);
    });
  }
  void activateExec() { activate(readMask(Location::scalar(slots::Exec))); }

  SetBits activeLanes() const { return {Active}; }
  /// Lane 0 if none is active.
  unsigned firstActiveLane() const { return std::countr_zero(Active) % 64; }

  FloatMode mode() { return {read(Location::scalar(slots::Mode))}; }
  void setMode(uint32_t Bits);

  /// Stops the wave after `At`, which is one of the steps being run.
  [[gnu::cold]] void fail(const Step &At, unsigned Lane, Failure What);
  [[gnu::cold]] void fail(const Step &At, Failure What) {
    fail(At, firstActiveLane(), std::move(What));
  }

  /// Suspends the wave, at the end of the block, while `Phase` is `Ticket`.
  void await(const std::atomic<uint32_t> &Phase, uint32_t Ticket) {
    Awaited = &Phase;
    AwaitedTicket = Ticket;
  }
  bool isWaiting() {
    if (Awaited && *Awaited != AwaitedTicket)
      Awaited = nullptr;
    return Awaited;
  }

  /// Shortens the time slice of a wave that may be polling memory.
  void notePoll() { Budget -= SliceBlocks / 32; }

  /// Remembers the registers, and says whether they were ever like this before.
  bool repeatsItself();

  /// The length of a time slice, in basic blocks.
  static constexpr int SliceBlocks = 1024;

  /// The active lanes as bits, and as a mask for each slot of a vector.
  uint64_t Active = 0;
  bool AllActive = false;
  Slot ActiveSlots[MaxLanes / SlotLanes];
  /// Those of the memory access under way.
  LaneAddresses Addresses;
  /// Stands in for memory beyond a buffer: it reads as 0 and drops writes.
  Slot OutOfRange;

  unsigned Size = 0;
  unsigned NumVgprs = 0;
  /// The host's MXCSR for single precision, and for doubles and halves.
  unsigned SingleControl = 0, WideControl = 0;
  uint64_t Pc = 0;
  int Budget = 0;
  bool Ended = false;
  bool Slept = false;
  /// Whether the last time slice brought nothing new.
  bool Stalled = false;

  Workgroup *Group = nullptr;
  unsigned IndexInGroup = 0;
  /// The host address of lane 0's scratch.
  uint64_t Scratch = 0;
  /// The phase of the workgroup's barrier in which the wave last arrived.
  uint32_t BarrierTicket = 0;

  /// The block being run, or the last one.
  const Path *Current = nullptr;
  llvm::DenseSet<uint64_t> SeenStates;
  const std::atomic<uint32_t> *Awaited = nullptr;

private:
  uint32_t AwaitedTicket = 0;
  const Step *Stop = nullptr;
  /// Registers that no kernel uses are never touched, and cost no memory.
  Slot Registers[slots::Count];
};

/// Runs the host in another floating-point mode for a scope.
class HostModeScope {
public:
  HostModeScope(const Wave &W, unsigned Control) : Previous(W.SingleControl) {
    _mm_setcsr(Control);
  }
  ~HostModeScope() { _mm_setcsr(Previous); }

private:
  unsigned Previous;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_WAVE_H
