//===- Call.cpp - Workspaces and info values ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusolver/Library.h"

#include <array>

using namespace warpwave;
using namespace warpwave::cusolver;

Status cusolver::toStatus(cudaError_t Code) {
  switch (Code) {
  case cudaErrorInitializationError:
    return CUSOLVER_STATUS_NOT_INITIALIZED;
  case cudaErrorMemoryAllocation:
    return CUSOLVER_STATUS_ALLOC_FAILED;
  case cudaErrorInvalidValue:
    return CUSOLVER_STATUS_INVALID_VALUE;
  case cudaErrorNoKernelImageForDevice:
    return CUSOLVER_STATUS_ARCH_MISMATCH;
  case cudaErrorNotSupported:
    return CUSOLVER_STATUS_NOT_SUPPORTED;
  case cudaErrorUnknown:
    return CUSOLVER_STATUS_INTERNAL_ERROR;
  default:
    return CUSOLVER_STATUS_EXECUTION_FAILED;
  }
}

void cusolverDnContext::setDeterminism(cusolverDeterministicMode_t To) {
  bool Free = To == CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS;
  if (!Free && To != CUSOLVER_DETERMINISTIC_RESULTS)
    refuse(CUSOLVER_STATUS_INTERNAL_ERROR, "there is no such mode");
  Determinism = To;
  Atomics = Free ? rocblas_atomics_allowed : rocblas_atomics_not_allowed;
}

cudaDataType cusolver::sameType(std::initializer_list<cudaDataType> Types) {
  for (cudaDataType Each : Types)
    require(Each == *Types.begin(), "the data types do not go together");
  return *Types.begin();
}

/// The source of a copy must last, as a graph may repeat it.
static constexpr auto Negatives = [] {
  std::array<int, 16> All;
  for (int I = 0; I < int(All.size()); ++I)
    All[I] = -I;
  return All;
}();

bool Call::accepts(std::initializer_list<Rule> Rules) {
  const Rule *Broken = std::ranges::find(Rules, false, &Rule::Holds);
  if (Broken != Rules.end() && Info)
    copy(Info, &Negatives.at(Broken->Position), sizeof *Info);
  return Broken == Rules.end();
}

void Call::expect(std::initializer_list<Rule> Rules) {
  if (!accepts(Rules))
    fail(cudaErrorInvalidValue, "LAPACK's argument %d is not valid",
         std::ranges::find(Rules, false, &Rule::Holds)->Position);
}

void Call::clearInfo() {
  if (Info)
    clear(Info, sizeof *Info);
}
