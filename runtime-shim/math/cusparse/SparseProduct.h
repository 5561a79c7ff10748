//===- SparseProduct.h - Products of two sparse matrices --------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// CUDA computes the product before the program has made room for it, and then
// copies. Here the first step only counts, and keeps the row offsets in the
// program's buffer; the copy does the arithmetic.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_SPARSEPRODUCT_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_SPARSEPRODUCT_H

#include "cusparse/Descriptors.h"

#include <optional>

// NOLINTNEXTLINE(readability-identifier-naming): the API fixes this name.
struct cusparseSpGEMMDescr {
  int64_t countProducts() const;

  std::optional<warpwave::cusparse::SparseMatrix> A, B;
  cudaStream_t Stream = nullptr;
  /// The result's offsets, followed by rocSPARSE's scratch memory.
  char *Buffer = nullptr;
};

namespace warpwave::cusparse {

/// C = Alpha * A * B + Beta * C. The stages that concern the pattern alone
/// have no scalars.
struct SparseProduct {
  cusparseHandle_t Handle;
  cusparseOperation_t OpA, OpB;
  const SparseMatrix *A, *B;
  SparseMatrix *C;
  cusparseSpGEMMAlg_t Algorithm;
  cusparseSpGEMMDescr_t Plan;
  const void *Alpha = nullptr, *Beta = nullptr;
  std::optional<cudaDataType> Compute;

  void start(size_t *Bytes) const;
  size_t bufferSize() const;
  /// Sets the number of C's entries, or without a buffer, `Bytes`.
  void count(size_t *Bytes, void *Buffer) const;
  void writePattern() const;
  void writeValues() const;
  /// Writes both the pattern and the values.
  void run() const;
};

} // namespace warpwave::cusparse

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_SPARSEPRODUCT_H
