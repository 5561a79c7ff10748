//===- Library.h - What the rows of cuSPARSE call ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_LIBRARY_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_LIBRARY_H

#include "cusparse/BlockFaults.h"
#include "cusparse/Products.h"
#include "cusparse/Solves.h"
#include "cusparse/SparseProduct.h"

namespace warpwave::cusparse {

using Status = cusparseStatus_t;
Status toStatus(cudaError_t Code);

/// An analysis reuses nothing of an earlier one.
constexpr auto Afresh = rocsparse_analysis_policy_force;

/// Takes a size from rocSPARSE for a program that wants it in an int.
class IntSize {
public:
  explicit IntSize(int *Result) : Result(required(Result, "the size")) {}
  ~IntSize() noexcept(false) {
    require(Bytes <= INT_MAX, "the size does not fit an int");
    Result = Bytes;
  }
  operator size_t *() const { return &Bytes; }

private:
  int &Result;
  mutable size_t Bytes = 0;
};

/// For the setters, whose status for null is not that of other functions.
cusparseMatDescr &toChange(cusparseMatDescr_t Given);

/// CUDA's products of a block matrix and a vector have these limits.
void requireBlockProduct(cusparseOperation_t Op, int BlockSize);

Status findZeroPivot(decltype(rocsparse_csrilu0_zero_pivot) &Query,
                     cusparseContext &Context, const Analysis &Info,
                     int *Position);

rocsparse_gtsv_interleaved_alg tridiagonalMethod(int Number);
rocsparse_gpsv_interleaved_alg pentadiagonalMethod(int Number);

} // namespace warpwave::cusparse

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_LIBRARY_H
