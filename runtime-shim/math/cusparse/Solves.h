//===- Solves.h - Triangular solves -----------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_SOLVES_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_SOLVES_H

#include "cusparse/Descriptors.h"

namespace warpwave::cusparse {

/// op(A) * Y = Alpha * X.
struct VectorSolve {
  using Stage = rocsparse_spsv_stage;
  static constexpr Stage Measure = rocsparse_spsv_stage_buffer_size,
                         Analyse = rocsparse_spsv_stage_preprocess,
                         Solve = rocsparse_spsv_stage_compute;

  cusparseHandle_t Handle;
  cusparseOperation_t OpA;
  const void *Alpha;
  const SparseMatrix *A;
  const DenseVector *X, *Y;
  cudaDataType Compute;
  cusparseSpSVAlg_t Algorithm;

  /// Returns the size of the buffer, if that is the stage's job.
  size_t run(Stage Step, rocsparse_spmat_descr Triangle, void *Buffer) const;
};

/// op(A) * C = Alpha * op(B).
struct MatrixSolve {
  using Stage = rocsparse_spsm_stage;
  static constexpr Stage Measure = rocsparse_spsm_stage_buffer_size,
                         Analyse = rocsparse_spsm_stage_preprocess,
                         Solve = rocsparse_spsm_stage_compute;

  cusparseHandle_t Handle;
  cusparseOperation_t OpA, OpB;
  const void *Alpha;
  const SparseMatrix *A;
  const DenseMatrix *B, *C;
  cudaDataType Compute;
  cusparseSpSMAlg_t Algorithm;

  size_t run(Stage Step, rocsparse_spmat_descr Triangle, void *Buffer) const;
};

/// Orders a matrix's entries by row and column. rocSPARSE's solves need that,
/// and CUDA's do not.
class Sorter {
public:
  /// Returns the matrix itself if it is sorted, and otherwise a sorted copy.
  SparseMatrix sort(cusparseContext &Context, SparseMatrix Matrix);
  /// Returns a copy of other values for that matrix, in the sorted order.
  void *copyValues(cusparseContext &Context, const void *From);

private:
  void *permute(cusparseContext &Context, const void *From,
                cudaDataType Elements, DeviceBuffer &To);

  int64_t Entries = 0;
  cudaDataType Type;
  /// Where each entry comes from. Null if nothing moves.
  void *Origins = nullptr;
  DeviceBuffer OriginMemory, Columns, Values;
};

/// The analysis of one triangle. Several may refer to the same matrix.
template <class System> class SolvePlan {
public:
  size_t bufferSize(const System &Given) const;
  void analyse(const System &Given, void *NewBuffer);
  void run(const System &Given) const;
  /// Makes the solves use a copy of `Values` in place of the matrix's own.
  void update(cusparseContext &Context, const void *Values, bool Whole);

private:
  RocmObject<rocsparse_spmat_descr> Triangle;
  cusparseOperation_t Op;
  void *Buffer = nullptr;
  Sorter Order;
};

} // namespace warpwave::cusparse

// NOLINTBEGIN(readability-identifier-naming): the API fixes these names.
struct cusparseSpSVDescr
    : warpwave::cusparse::SolvePlan<warpwave::cusparse::VectorSolve> {};
struct cusparseSpSMDescr
    : warpwave::cusparse::SolvePlan<warpwave::cusparse::MatrixSolve> {};
// NOLINTEND(readability-identifier-naming)

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSPARSE_SOLVES_H
