//===- Products.h - Operations with dense operands --------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each struct holds the arguments that the stages of one operation share.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_PRODUCTS_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_PRODUCTS_H

#include "cusparse/Descriptors.h"

namespace warpwave::cusparse {

/// Y = Alpha * op(A) * X + Beta * Y.
struct VectorProduct {
  cusparseHandle_t Handle;
  cusparseOperation_t Op;
  const void *Alpha;
  const SparseMatrix *A;
  const DenseVector *X;
  const void *Beta;
  const DenseVector *Y;
  cudaDataType Compute;
  cusparseSpMVAlg_t Algorithm;

  void validate() const;
  /// Lets later products balance rows of unequal length.
  void analyse() const;
  void run() const;
};

/// C = Alpha * op(A) * op(B) + Beta * C, where A is sparse.
struct MatrixProduct {
  cusparseHandle_t Handle;
  cusparseOperation_t OpA, OpB;
  const void *Alpha;
  const SparseMatrix *A;
  const DenseMatrix *B;
  const void *Beta;
  const DenseMatrix *C;
  cudaDataType Compute;
  cusparseSpMMAlg_t Algorithm;

  void validate() const;
  void run() const;
};

/// C = Alpha * op(A) * op(B) + Beta * C, at the entries that C has.
struct SampledProduct {
  cusparseHandle_t Handle;
  cusparseOperation_t OpA, OpB;
  const void *Alpha;
  const DenseMatrix *A, *B;
  const void *Beta;
  const SparseMatrix *C;
  cudaDataType Compute;
  cusparseSDDMMAlg_t Algorithm;

  void validate() const;
  void run() const;
};

/// Gives `To` those entries of `From` that are not zero.
struct Compression {
  cusparseHandle_t Handle;
  const DenseMatrix *From;
  SparseMatrix *To;
  cusparseDenseToSparseAlg_t Algorithm;

  size_t bufferSize() const;
  /// Sets the number of entries, so that the program can make room for them.
  void count(void *Buffer) const;
  void run(void *Buffer) const;
};

} // namespace warpwave::cusparse

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_PRODUCTS_H
