//===- Coverage.h - Which of the PTX ISA is translated ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_DIALECT_PTX_COVERAGE_H
#define WARPWAVE_DIALECT_PTX_COVERAGE_H

#include "warpwave/Dialect/PTX/Instruction.h"

namespace mlir::ptx {

/// A row of Unsupported.def.
struct Unsupported {
  StringRef opcode;
  unsigned minSm;
  StringRef reason;
};

/// The first row all of whose words are in `opcode`, or null.
const Unsupported *findUnsupported(StringRef opcode);

/// Prints docs/ptx-isa.md.
void printCoverage(const InstructionSet &instructions, raw_ostream &os);

} // namespace mlir::ptx

#endif // WARPWAVE_DIALECT_PTX_COVERAGE_H
