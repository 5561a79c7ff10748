//===- Programs.h - Builds and runs the suite's programs --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_BENCHMARKS_KERNELS_PROGRAMS_H
#define WARPWAVE_BENCHMARKS_KERNELS_PROGRAMS_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace warpwave {

struct Device {
  std::string Chip;
  bool IsSimulated;
};

enum class Compiler { Warpwave, Hip };

/// A real GPU gives only the time, and the simulator only the rest.
struct Measurement {
  double Microseconds;
  int64_t Instructions, Transactions, Vgprs, ScratchBytes, LdsBytes, BlockWaves;
};

/// The machine's first AMD GPU, or else the chips of WARPWAVE_SIM, or else a
/// simulated gfx1100 and gfx90a.
std::vector<Device> findDevices();

/// Builds and runs `Program`, the stem of a source in cuda/ or hip/, unless
/// this process already has. Fails if any of its results is wrong.
llvm::Expected<Measurement> measure(llvm::StringRef Program,
                                    llvm::StringRef Kernel, Compiler With,
                                    const Device &On);

} // namespace warpwave

#endif // WARPWAVE_BENCHMARKS_KERNELS_PROGRAMS_H
