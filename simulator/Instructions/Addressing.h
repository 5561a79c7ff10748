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

namespace warpwave::sim {

/// A slot's worth of `Wave::Addresses`.
using AddressSlot [[gnu::may_alias, gnu::aligned(32)]] =
    U64 __attribute__((ext_vector_type(SlotLanes)));

enum class Space : U8 { Global, Flat, Scratch, Buffer, Lds };
enum class Direction : U8 { Load, Store, Update };

struct Access {
  I32 Offset;
  U8 Bytes;
  Direction Does;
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
  /// Keeps the address for a second `locate`, after the result is written.
  void saveAddress();

  /// Tells the scoreboard. `Filled` is the part of the result that is written.
  void raiseCounters(const Operand &Filled, Type As = Type::B32);

private:
  void locateInBuffer(Access A);

  Translator &T;
  Space In;
  Direction Does;
  bool Returns;
  std::optional<Location> SavedAddress;
};

/// Whether the device may access global memory there. If not, the wave fails.
bool checkGlobal(Wave &W, const Step &S, unsigned Lane, U64 Address, Access A);

/// Accepts the modifiers that only steer caches. Returns whether they ask for
/// a result from an atomic, or for a load that bypasses the nearest cache.
bool readCachePolicy(Translator &T);

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_INSTRUCTIONS_ADDRESSING_H
