//===- BlockFaults.h - Ways around two faults of rocSPARSE ------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// On chips with 64 lanes, rocSPARSE 6.4 has special kernels that multiply a
// vector by float blocks of size 5 or 8. They read a mask past its end, and
// need clearIfIgnored().
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_BLOCKFAULTS_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_BLOCKFAULTS_H

#include "cusparse/Context.h"

namespace warpwave::cusparse {

constexpr bool hasFaultyKernel(bool IsFloat, int64_t BlockSize) {
  return IsFloat && (BlockSize == 5 || BlockSize == 8);
}

/// A mask of rows, followed by enough entries that name no row.
class PaddedMask {
public:
  PaddedMask(cusparseHandle_t Handle, const int *Mask, int Size, bool Needed);
  operator const int *() const { return Copy ? Copy.get() : Original; }

private:
  const int *Original;
  std::shared_ptr<int> Copy;
};

} // namespace warpwave::cusparse

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_BLOCKFAULTS_H
