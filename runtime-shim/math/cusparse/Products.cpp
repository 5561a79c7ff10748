//===- Products.cpp - Operations with dense operands ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusparse/Products.h"

#include "cusparse/BlockFaults.h"

using namespace warpwave;
using namespace warpwave::cusparse;

static bool isCompressed(const SparseMatrix &Matrix) {
  return Matrix.Format == CUSPARSE_FORMAT_CSR ||
         Matrix.Format == CUSPARSE_FORMAT_CSC;
}

void VectorProduct::validate() const {
  use(Handle);
  require(Alpha && Beta, "a scalar is null");
  require(unsigned(Algorithm) <= CUSPARSE_SPMV_BSR_ALG1,
          "there is no such algorithm");
  requireProduct(use(A).shape().after(Op), use(X).shape(), use(Y).shape());
}

static void runStage(const VectorProduct &P, rocsparse_spmat_descr A,
                     rocsparse_spmv_alg Method, rocsparse_spmv_stage Stage) {
  size_t Unused;
  call(rocsparse_spmv, P.Handle, P.Op, P.Alpha, A, P.X, P.Beta, P.Y, P.Compute,
       Method, Stage, &Unused, nullptr);
}

/// The adaptive method adds long rows up in no fixed order, which the second
/// algorithm forbids.
static bool mayAdapt(const VectorProduct &P) {
  return P.A->Format == CUSPARSE_FORMAT_CSR &&
         P.Op == CUSPARSE_OPERATION_NON_TRANSPOSE &&
         P.Algorithm != CUSPARSE_SPMV_CSR_ALG2;
}

void VectorProduct::analyse() const {
  validate();
  cudaStreamCaptureStatus Capture;
  check(cudaStreamIsCapturing(Handle->Stream, &Capture));
  // The analysis reads the offsets back, which a graph cannot.
  if (!mayAdapt(*this) || Capture != cudaStreamCaptureStatusNone)
    return;
  RocmObject Matrix = A->inRocm();
  runStage(*this, Matrix, rocsparse_spmv_alg_csr_adaptive,
           rocsparse_spmv_stage_preprocess);
  A->Analysed = Matrix;
}

void VectorProduct::run() const {
  validate();
  if (A->Analysed && mayAdapt(*this)) {
    rocsparse_spmat_set_values(A->Analysed, A->Values);
    return runStage(*this, A->Analysed, rocsparse_spmv_alg_csr_adaptive,
                    rocsparse_spmv_stage_compute);
  }
  if (hasFaultyKernel(Y->Type == CUDA_R_32F, A->Block.Rows))
    clearIfIgnored(Handle, Beta, *Y);
  rocsparse_spmv_alg Method =
      isCompressed(*A)                      ? rocsparse_spmv_alg_csr_stream
      : A->Format == CUSPARSE_FORMAT_BSR    ? rocsparse_spmv_alg_bsr
      : Algorithm == CUSPARSE_SPMV_COO_ALG2 ? rocsparse_spmv_alg_coo
                                            : rocsparse_spmv_alg_coo_atomic;
  runStage(*this, A->inRocm(), Method, rocsparse_spmv_stage_compute);
}

/// Each factor is one matrix for the whole batch, or one for each result.
static void requireBatch(int A, int B, int Results) {
  require((A == 1 || A == Results) && (B == 1 || B == Results),
          "the batches' sizes differ");
}

void MatrixProduct::validate() const {
  use(Handle);
  require(Alpha && Beta, "a scalar is null");
  require(unsigned(Algorithm) <= CUSPARSE_SPMM_BSR_ALG1,
          "there is no such algorithm");
  requireProduct(use(A).shape().after(OpA), use(B).shape().after(OpB),
                 use(C).shape());
  requireBatch(A->Batch.Count, B->Count, C->Count);
}

void MatrixProduct::run() const {
  validate();
  // These methods need neither a buffer nor an analysis.
  rocsparse_spmm_alg Method =
      isCompressed(*A)                   ? rocsparse_spmm_alg_csr_row_split
      : A->Format == CUSPARSE_FORMAT_BSR ? rocsparse_spmm_alg_bsr
                                         : rocsparse_spmm_alg_coo_atomic;
  size_t Unused;
  for (int Member = 0; Member < C->Count; ++Member)
    call(rocsparse_spmm, Handle, OpA, OpB, Alpha, A->member(Member).inRocm(),
         B->member(Member).inRocm(), Beta, C->member(Member).inRocm(), Compute,
         Method, rocsparse_spmm_stage_compute, &Unused, nullptr);
}

void SampledProduct::validate() const {
  use(Handle);
  require(Alpha && Beta, "a scalar is null");
  requireProduct(use(A).shape().after(OpA), use(B).shape().after(OpB),
                 use(C).shape());
  requireBatch(A->Count, B->Count, C->Batch.Count);
  require(C->Type == Compute, cudaErrorNotSupported,
          "the result is not of the type of the computation");
}

void SampledProduct::run() const {
  validate();
  for (int Member = 0; Member < C->Batch.Count; ++Member) {
    SparseMatrix Result = C->member(Member);
    clearIfIgnored(Handle, Beta, {Result.Entries, Result.Values, Result.Type});
    call(rocsparse_sddmm, Handle, OpA, OpB, Alpha, A->member(Member).inRocm(),
         B->member(Member).inRocm(), Beta, &Result, Compute, Algorithm,
         nullptr);
  }
}

size_t Compression::bufferSize() const {
  requireSameSize(Handle, From, To);
  require(From->Type == To->Type, cudaErrorNotSupported,
          "the data types differ");
  // A count for each row or column.
  return std::max(TokenSize,
                  std::max(To->Rows, To->Columns) * sizeOf(To->MajorType));
}

void Compression::count(void *Buffer) const {
  require(bufferSize() && Buffer, "the buffer is null");
  RocmObject Counted = To->emptied(UnusedBuffer).inRocm();
  Handle->submit([&](rocsparse_handle Own) {
    // The total goes to the descriptor, which is on the host.
    rocsparse_set_pointer_mode(Own, rocsparse_pointer_mode_host);
    rocsparse_dense_to_sparse(Own, From->inRocm(), Counted, toRocm(Algorithm),
                              nullptr, Buffer);
  });
  To->Entries = entriesOf(Counted);
}

void Compression::run(void *Buffer) const {
  size_t Bytes = bufferSize();
  require(Buffer, "the buffer is null");
  call(rocsparse_dense_to_sparse, Handle, From, To, Algorithm, &Bytes, Buffer);
}
