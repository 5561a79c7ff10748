//===- Results.h - What test kernels give hsa-run ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_TESTS_SIMULATOR_INPUTS_RESULTS_H
#define WARPWAVE_TESTS_SIMULATOR_INPUTS_RESULTS_H

#include <stdint.h>

/// The threads of each workgroup, and so a whole number of waves.
constexpr unsigned GroupThreads = 128;

struct Result {
  /// `Expected` comes from the host's run of the same code if `AskHost`.
  uint64_t Actual, Expected;
  uint32_t Line;
  uint16_t Tolerance;
  bool AskHost;
};

/// One thread's results.
struct Results {
  uint32_t Count;
  Result Entries[1000];
};

#endif // WARPWAVE_TESTS_SIMULATOR_INPUTS_RESULTS_H
