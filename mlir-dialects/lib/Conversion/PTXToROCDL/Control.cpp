//===- Control.cpp - Thread control ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Emitter.h"
#include "warpwave/Dialect/PTX/ControlOps.h"

using namespace mlir;
using namespace mlir::ptx;

static void lowerExit(ExitOp, Emitter &b) { b.call(names::exit, nullptr); }

static void lowerTrap(TrapOp, Emitter &b) {
  b.call("__warpwave_trap", nullptr);
}

static void lowerNanosleep(NanosleepOp op, Emitter &b) {
  // s_sleep counts 64 cycles, so 8 is about 256 ns. PTX sleeps at most 1 ms.
  b.doWhile(b.min(op.getTime(), 1'000'000, /*isSigned=*/false),
            [&](Values &left) {
              ROCDL::SSleepOp::create(b, 8);
              left[0] = b.sub(left[0], 256);
              return b.slt(0, left[0]);
            });
}

static void lowerNop(NopOp, Emitter &) {}

namespace mlir::ptx {
void addControlLowerings(Lowerings &lowerings) {
  lowerings.addAll(lowerExit, lowerTrap, lowerNanosleep, lowerNop);
}
} // namespace mlir::ptx
