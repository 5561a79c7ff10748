//===- BlockFaults.cpp - Ways around two faults of rocSPARSE --------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusparse/BlockFaults.h"

using namespace warpwave;
using namespace warpwave::cusparse;

PaddedMask::PaddedMask(cusparseHandle_t Handle, const int *Mask, int Size,
                       bool Needed)
    : Original(Mask) {
  constexpr size_t RowsPerGroup = 8;
  if (!Needed || !Handle || !Mask || Size <= 0 || Size % RowsPerGroup == 0)
    return;
  cudaStream_t Stream = Handle->Stream;
  void *Memory;
  check(cudaMallocAsync(&Memory, (Size + RowsPerGroup) * sizeof(int), Stream));
  Copy.reset(static_cast<int *>(Memory),
             [=](int *Doomed) { cudaFreeAsync(Doomed, Stream); });
  check(cudaMemcpyAsync(Memory, Mask, Size * sizeof(int), cudaMemcpyDefault,
                        Stream));
  check(cudaMemsetAsync(Copy.get() + Size, 0x7f, RowsPerGroup * sizeof(int),
                        Stream));
}
