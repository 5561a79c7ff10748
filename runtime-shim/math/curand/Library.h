//===- Library.h - What the rows of cuRAND call -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CURAND_LIBRARY_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CURAND_LIBRARY_H

#include "curand/Fill.h"
#include "math/Support.h"

#include <vector>

namespace warpwave::curand {

using Status = curandStatus_t;
Status toStatus(cudaError_t Code);

enum class Place { Host, Device };
struct Algorithm;

class Generator {
public:
  Generator(curandRngType_t Type, Place Where);

  void setSeed(unsigned long long Seed);
  void setOrdering(curandOrdering_t Wanted);
  /// Forgets the lanes' states, and goes to an offset.
  void restartAt(unsigned long long Offset);
  /// Seeds now the lanes that would otherwise wait for their first turn.
  void seedAll();
  void generate(const Request &Job);

  cudaStream_t Stream = nullptr;

private:
  void run(Request Job, unsigned Threads);

  const Algorithm &Kind;
  Place Where;
  curandOrdering_t Ordering = CURAND_ORDERING_PSEUDO_DEFAULT;
  Position At = {};
  /// Where a new seed starts: the last offset given, plus the turns since.
  unsigned long long Resumption = 0;
  DeviceBuffer DeviceStates;
  std::vector<char> HostStates;
};

void create(curandGenerator_t *Result, curandRngType_t Type, Place Where);
Generator &use(curandGenerator_t Handle);

double validMean(double Lambda);
void createDistribution(curandDiscreteDistribution_t *Result, double Mean);

/// The text of Kernels.cu's -ptx output.
extern const char KernelText[];

} // namespace warpwave::curand

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CURAND_LIBRARY_H
