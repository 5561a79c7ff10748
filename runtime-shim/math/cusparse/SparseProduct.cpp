//===- SparseProduct.cpp - Products of two sparse matrices ----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusparse/SparseProduct.h"

using namespace warpwave;
using namespace warpwave::cusparse;

int64_t cusparseSpGEMMDescr::countProducts() const {
  require(A && B, "the work has not been estimated");
  auto Offsets = readIndices(B->Major, B->Rows + 1, B->MajorType, Stream);
  int64_t Total = 0;
  for (int64_t Column : readIndices(A->Minor, A->Entries, A->MinorType, Stream))
    Total += Offsets.at(Column - A->Base + 1) - Offsets.at(Column - A->Base);
  return Total;
}

static void validate(const SparseProduct &P) {
  use(P.Handle);
  use(P.Plan);
  require(!P.Compute || (P.Alpha && P.Beta), "a scalar is null");
  require(unsigned(P.Algorithm) <= CUSPARSE_SPGEMM_ALG3,
          "there is no such algorithm");
  require(valid(P.OpA) == CUSPARSE_OPERATION_NON_TRANSPOSE &&
              valid(P.OpB) == CUSPARSE_OPERATION_NON_TRANSPOSE,
          cudaErrorNotSupported, "the factors cannot be transposed");
  for (const SparseMatrix *Each : {P.A, P.B, &std::as_const(use(P.C))})
    require(use(Each).Format == CUSPARSE_FORMAT_CSR &&
                Each->Type == P.Compute.value_or(P.C->Type),
            cudaErrorNotSupported,
            "the matrices must be CSR, and of the type of the computation");
  requireProduct(P.A->shape(), P.B->shape(), P.C->shape());
}

static size_t offsetBytes(const SparseMatrix &Matrix) {
  return (Matrix.Rows + 1) * sizeOf(Matrix.MajorType);
}

/// Where in the buffer the scratch memory starts.
static size_t scratchStart(const SparseMatrix &Matrix) {
  return (offsetBytes(Matrix) / 256 + 1) * 256;
}

/// Runs a stage on `Result`, and returns the size of the scratch memory. With
/// `Beta`, the values that `Result` has are added.
static size_t runStage(const SparseProduct &P, rocsparse_spgemm_stage Stage,
                       rocsparse_spmat_descr Result,
                       const void *Beta = nullptr) {
  // The stages that take no scalar only ask whether it is null.
  const void *Alpha = P.Alpha ? P.Alpha : UnusedBuffer;
  size_t Bytes = 0;
  auto Run = [&](rocsparse_spgemm_stage Step, void *Scratch) {
    call(rocsparse_spgemm, P.Handle, P.OpA, P.OpB, Alpha, P.A, P.B, Beta,
         Result, Result, P.C->Type, rocsparse_spgemm_alg_default, Step, &Bytes,
         Scratch);
  };
  // This stage also records in `Result` which terms there are.
  Run(rocsparse_spgemm_stage_buffer_size, nullptr);
  if (Stage != rocsparse_spgemm_stage_buffer_size)
    Run(Stage, P.Plan->Buffer + scratchStart(*P.C));
  return Bytes;
}

static bool addsToResult(const SparseProduct &P) {
  if (P.Handle->Scalars == CUSPARSE_POINTER_MODE_HOST)
    return !isZero(P.Beta, P.C->Type);
  cuDoubleComplex Copy;
  check(cudaMemcpyAsync(&Copy, P.Beta, sizeOf(P.C->Type), cudaMemcpyDefault,
                        P.Handle->Stream));
  check(cudaStreamSynchronize(P.Handle->Stream));
  return !isZero(&Copy, P.C->Type);
}

static void requireCounted(const SparseProduct &P) {
  validate(P);
  require(P.Plan->Buffer, "the product's entries have not been counted");
}

static void writeOffsets(const SparseProduct &P) {
  require(P.C->Major, "the result has no offsets");
  check(cudaMemcpyAsync(P.C->Major, P.Plan->Buffer, offsetBytes(*P.C),
                        cudaMemcpyDefault, P.Handle->Stream));
}

void SparseProduct::start(size_t *Bytes) const {
  validate(*this);
  store(Bytes, TokenSize);
  *Plan = {*A, *B, Handle->Stream};
}

size_t SparseProduct::bufferSize() const {
  validate(*this);
  return scratchStart(*C) + runStage(*this, rocsparse_spgemm_stage_buffer_size,
                                     C->emptied(UnusedBuffer).inRocm());
}

void SparseProduct::count(size_t *Bytes, void *Buffer) const {
  size_t Needed = bufferSize();
  if (!Buffer)
    return store(Bytes, Needed);
  if (required(Bytes, "the size") < Needed)
    refuse(CUSPARSE_STATUS_INSUFFICIENT_RESOURCES, "the buffer is too small");
  Plan->Buffer = static_cast<char *>(Buffer);
  RocmObject Counted = C->emptied(Buffer).inRocm();
  runStage(*this, rocsparse_spgemm_stage_nnz, Counted);
  C->Entries = entriesOf(Counted);
}

void SparseProduct::writePattern() const {
  requireCounted(*this);
  writeOffsets(*this);
  runStage(*this, rocsparse_spgemm_stage_symbolic, C->inRocm());
}

void SparseProduct::writeValues() const {
  requireCounted(*this);
  runStage(*this, rocsparse_spgemm_stage_numeric, C->inRocm(),
           addsToResult(*this) ? Beta : nullptr);
}

void SparseProduct::run() const {
  requireCounted(*this);
  if (addsToResult(*this)) {
    writePattern();
    return writeValues();
  }
  writeOffsets(*this);
  runStage(*this, rocsparse_spgemm_stage_compute, C->inRocm());
}
