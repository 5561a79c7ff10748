//===- Addressing.h - Finds and checks lanes' addresses ---------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A memory instruction takes two steps. The first, which depends only on the
// address space, checks each lane's access and leaves its host address in
// `Wave::Addresses`. The second loads, stores or updates what lies there.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_INSTRUCTIONS_ADDRESSING_H
#define WARPWAVE_SIMULATOR_INSTRUCTIONS_ADDRESSING_H

#include "Instructions/Arithmetic.h"
#include "Machine/Workgroup.h"

namespace warpwave::sim {

enum class Space : U8 { Global, Flat, Scratch, Buffer, Lds };
enum class Direction : U8 { Load, Store, Update };

struct Access {
  I32 Offset;
  U8 Bytes;
  Direction Does;
  /// How far it lies after the first dword of its buffer access, or after the
  /// last access to LDS. Unlike `Offset`, this cannot wrap round.
  U16 Advance = 0;
};

/// The operands of the current instruction, which accesses memory.
class MemoryOperands {
public:
  MemoryOperands(Translator &T, Space In, Direction Does);

  /// Whether it writes a register.
  bool returns() const { return Returns; }
  Operand result() const { return T.operand(0); }
  Operand data(unsigned Index = 0) const {
    return T.operand(In == Space::Buffer ? 0 : Returns + 1 + Index);
  }

  /// Emits the step that finds the addresses.
  void locate(unsigned Bytes) { locate(Bytes, T.number("offset")); }
  void locate(unsigned Bytes, I32 Offset);
  /// The same for one dword of an access of `Bytes`.
  void locateDword(unsigned Index, unsigned Bytes);
  /// Emits the step that finds a dword of LDS for each lane, from M0 on.
  void locateLdsRow();
  /// Keeps the address for a later `locate`, if the result overwrites it.
  void saveAddress();

  /// Tells the scoreboard. `Filled` is the part of the result that is written.
  void raiseCounters(const Operand &Filled, Type As = Type::B32);

private:
  void emitAddresses(Access A);

  Translator &T;
  Space In;
  Direction Does;
  bool Returns;
  /// The vector operand that gives the address.
  Operand Address;
  std::optional<Location> SavedAddress;
};

/// Source: each lane's offset.
void locateLds(Wave &W, const Step &S);

/// The same if the last access had that register too, `Advance` bytes before.
inline void advanceInLds(Wave &W, const Step &S) {
  auto A = S.payload<Access>();
  LaneAddresses &At = W.Addresses;
  if (At.Form == LaneAddresses::Scattered || At.Lanes != W.Active ||
      At.LargestOffset + A.Advance + A.Bytes > W.Group->launch().LdsBytes)
      [[unlikely]]
    return locateLds(W, S);
  At.Base += A.Advance;
  At.LargestOffset += A.Advance;
}

/// Whether the device may access global memory there. If not, the wave fails.
bool checkGlobal(Wave &W, const Step &S, unsigned Lane, U64 Address, Access A);

/// Accepts the modifiers that only steer caches. Returns whether they ask for
/// a result from an atomic, or for a load that bypasses the nearest cache.
bool readCachePolicy(Translator &T);

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_ADDRESSING_H
