//===- Disassembler.h - Machine code to text, by LLVM -----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_SIMULATOR_DECODE_DISASSEMBLER_H
#define WARPWAVE_SIMULATOR_DECODE_DISASSEMBLER_H

#include "Machine/Chip.h"

namespace warpwave::sim {

class Disassembler {
public:
  struct Result {
    std::string Text;
    unsigned Bytes;
  };

  /// The shared instance for a chip and wave size.
  static Disassembler &get(const Chip &Model, unsigned WaveSize);

  Disassembler(const Chip &Model, unsigned WaveSize);
  ~Disassembler();

  /// The first instruction of `Code`, if it is one. Any thread may call this.
  std::optional<Result> disassemble(ArrayRef<uint8_t> Code);

private:
  struct Parts;
  std::mutex Mutex;
  std::unique_ptr<Parts> Mc;
};

} // namespace warpwave::sim

#endif // WARPWAVE_SIMULATOR_DECODE_DISASSEMBLER_H
