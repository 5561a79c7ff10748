//===- PageTable.h - Which device may touch which page ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_MACHINE_PAGETABLE_H
#define WARPWAVE_SIMULATOR_MACHINE_PAGETABLE_H

#include "Common.h"

namespace warpwave::sim {

constexpr unsigned MaxDevices = 8;
constexpr uint64_t PageBytes = 4096;

/// A read bit and a write bit for each device.
using Rights = uint16_t;
constexpr Rights readRight(unsigned Device) { return 1 << Device; }
constexpr Rights writeRight(unsigned Device) {
  return 1 << (MaxDevices + Device);
}
constexpr Rights fullRights(unsigned Device) {
  return readRight(Device) | writeRight(Device);
}
constexpr Rights EveryoneReads = (1 << MaxDevices) - 1;
constexpr Rights EveryoneWrites = UINT16_MAX;

/// The rights to each page of the process. Look-ups take no lock.
class PageTable {
public:
  static Rights rights(uint64_t Address) {
    if (Address >> AddressBits)
      return 0;
    Rights *Leaf = Leaves[Address >> LeafBits].load(std::memory_order_acquire);
    return Leaf ? entry(Leaf, Address).load(std::memory_order_relaxed) : 0;
  }

  /// Whether every page of the range grants all of `Needed`.
  static bool allows(uint64_t Address, uint64_t Bytes, Rights Needed) {
    uint64_t Last = Address + Bytes - 1;
    for (; (rights(Address) & Needed) == Needed; Address += PageBytes)
      if ((Address | (PageBytes - 1)) >= Last)
        return true;
    return false;
  }

  /// Sets the rights to every page that the range touches.
  static void set(uint64_t Address, uint64_t Bytes, Rights Granted);

private:
  static constexpr unsigned AddressBits = 47;
  static constexpr unsigned LeafBits = 30;

  static std::atomic_ref<Rights> entry(Rights *Leaf, uint64_t Address) {
    return std::atomic_ref(Leaf[bitField(Address, 0, LeafBits) / PageBytes]);
  }

  static std::atomic<Rights *> Leaves[1 << (AddressBits - LeafBits)];
};

/// Zero-filled pages that devices can reach. An unreachable page lies on either
/// side, so that an overrun faults even if another allocation is next.
class Pages {
public:
  /// The result is empty if the host is out of memory.
  Pages(uint64_t Bytes, Rights Granted);
  Pages(Pages &&Other)
      : Address(std::exchange(Other.Address, 0)), Bytes(Other.Bytes) {}
  ~Pages();

  explicit operator bool() const { return Address; }
  uint64_t address() const { return Address; }
  uint64_t size() const { return Bytes; }

private:
  uint64_t Address = 0;
  uint64_t Bytes;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_MACHINE_PAGETABLE_H
