//===- Memory.h - The books of allocated and pinned memory ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_HSA_MEMORY_H
#define WARPWAVE_SIMULATOR_HSA_MEMORY_H

#include "Hsa/Runtime.h"

namespace warpwave::sim {

/// Takes `Bytes` from what an agent has left, for as long as it lives.
class MemoryCharge {
public:
  /// The result is empty if too little is left.
  MemoryCharge(Agent &Owner, uint64_t Bytes);
  MemoryCharge(MemoryCharge &&Other)
      : Owner(std::exchange(Other.Owner, nullptr)), Bytes(Other.Bytes) {}
  ~MemoryCharge();

  explicit operator bool() const { return Owner; }

private:
  Agent *Owner;
  uint64_t Bytes;
};

/// An open file descriptor, or none.
class FileDescriptor {
public:
  explicit FileDescriptor(int Number = -1) : Number(Number) {}
  FileDescriptor(FileDescriptor &&Other)
      : Number(std::exchange(Other.Number, -1)) {}
  FileDescriptor &operator=(FileDescriptor Other) {
    std::swap(Number, Other.Number);
    return *this;
  }
  ~FileDescriptor();

  /// Zero-filled memory that can be mapped many times, in any process.
  static FileDescriptor createMemory(uint64_t Bytes);

  explicit operator bool() const { return Number >= 0; }
  int number() const { return Number; }
  /// Replaces what is mapped at `Address`.
  bool mapAt(uint64_t Address, uint64_t Bytes, uint64_t Offset) const;

private:
  int Number;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_HSA_MEMORY_H
