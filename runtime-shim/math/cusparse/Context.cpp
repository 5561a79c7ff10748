//===- Context.cpp - Handles, and calls to rocSPARSE ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusparse/Library.h"

using namespace warpwave;
using namespace warpwave::cusparse;

cusparseContext::cusparseContext() {
  rocsparseLibrary.load();
  // rocSPARSE's handle belongs to the device that this makes current.
  check(cudaFree(nullptr));
  Rocsparse = {rocsparse_create_handle, rocsparse_destroy_handle};
}

void cusparseContext::submit(llvm::function_ref<void(Handle)> Call) {
  std::lock_guard Guard(Lock);
  onStream(Stream, [&](void *HipStream) {
    rocsparse_set_stream(Rocsparse, HipStream);
    rocsparse_set_pointer_mode(Rocsparse, toRocm(Scalars));
    Call(Rocsparse);
  });
}

RocmObject<rocsparse_mat_descr> cusparseMatDescr::inRocm() const {
  // The routines take a triangle from `Fill`, and know no other kind of matrix.
  if (Type != CUSPARSE_MATRIX_TYPE_GENERAL)
    refuse(CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED,
           "the matrix's type is not general");
  RocmObject<rocsparse_mat_descr> Result(rocsparse_create_mat_descr,
                                         rocsparse_destroy_mat_descr);
  rocsparse_set_mat_fill_mode(Result, toRocm(Fill));
  rocsparse_set_mat_diag_type(Result, toRocm(Diagonal));
  rocsparse_set_mat_index_base(Result, toRocm(Base));
  return Result;
}

cusparseMatDescr &cusparse::toChange(cusparseMatDescr_t Given) {
  require(Given, cudaErrorInitializationError, "the descriptor is null");
  return *Given;
}

rocsparse_datatype cusparse::dataType(cudaDataType Type) {
  if (!isKnown(Type))
    failAloud(cudaErrorNotSupported,
              "rocSPARSE has no counterpart of cudaDataType %d", Type);
  return toRocm(Type);
}

void cusparse::requireBlockProduct(cusparseOperation_t Op, int BlockSize) {
  require(Op == CUSPARSE_OPERATION_NON_TRANSPOSE && BlockSize > 1,
          "the matrix is transposed, or its blocks are smaller than 2");
}

Status cusparse::findZeroPivot(decltype(rocsparse_csrilu0_zero_pivot) &Query,
                               cusparseContext &Context, const Analysis &Info,
                               int *Position) {
  rocsparse_status Outcome;
  Context.submit([&](rocsparse_handle Handle) {
    Outcome = Query.status(Handle, Info, Position);
  });
  if (Outcome == rocsparse_status_zero_pivot)
    return CUSPARSE_STATUS_ZERO_PIVOT;
  check(fromRocm(Outcome));
  return CUSPARSE_STATUS_SUCCESS;
}

rocsparse_gtsv_interleaved_alg cusparse::tridiagonalMethod(int Number) {
  require(Number >= 0 && Number <= 2, "there is no such algorithm");
  return Number == 0   ? rocsparse_gtsv_interleaved_alg_thomas
         : Number == 1 ? rocsparse_gtsv_interleaved_alg_lu
                       : rocsparse_gtsv_interleaved_alg_qr;
}

rocsparse_gpsv_interleaved_alg cusparse::pentadiagonalMethod(int Number) {
  require(Number == 0, "there is no such algorithm");
  return rocsparse_gpsv_interleaved_alg_qr;
}

Status cusparse::toStatus(cudaError_t Code) {
  switch (Code) {
  case cudaErrorInvalidValue:
    return CUSPARSE_STATUS_INVALID_VALUE;
  case cudaErrorNotSupported:
    return CUSPARSE_STATUS_NOT_SUPPORTED;
  case cudaErrorInitializationError:
    return CUSPARSE_STATUS_NOT_INITIALIZED;
  case cudaErrorMemoryAllocation:
    return CUSPARSE_STATUS_ALLOC_FAILED;
  case cudaErrorNoKernelImageForDevice:
    return CUSPARSE_STATUS_ARCH_MISMATCH;
  case cudaErrorLaunchFailure:
    return CUSPARSE_STATUS_EXECUTION_FAILED;
  default:
    return CUSPARSE_STATUS_INTERNAL_ERROR;
  }
}

namespace {
struct StatusText {
  const char *Name, *Meaning;
};
} // namespace

static StatusText textOf(cusparseStatus_t Code) {
  static constexpr StatusText Texts[] = {
      {"CUSPARSE_STATUS_SUCCESS", "success"},
      {"CUSPARSE_STATUS_NOT_INITIALIZED", "initialization error"},
      {"CUSPARSE_STATUS_ALLOC_FAILED", "out of memory"},
      {"CUSPARSE_STATUS_INVALID_VALUE", "invalid value"},
      {"CUSPARSE_STATUS_ARCH_MISMATCH", "architecture mismatch"},
      {"CUSPARSE_STATUS_MAPPING_ERROR", "texture memory mapping error"},
      {"CUSPARSE_STATUS_EXECUTION_FAILED", "kernel launch failure"},
      {"CUSPARSE_STATUS_INTERNAL_ERROR", "internal error"},
      {"CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED",
       "matrix type not supported"},
      {"CUSPARSE_STATUS_ZERO_PIVOT", "zero pivot"},
      {"CUSPARSE_STATUS_NOT_SUPPORTED", "operation not supported"},
      {"CUSPARSE_STATUS_INSUFFICIENT_RESOURCES", "insufficient resources"}};
  if (unsigned(Code) < std::size(Texts))
    return Texts[Code];
  return {"unrecognized error code", "unrecognized error code"};
}

const char *cusparseGetErrorName(cusparseStatus_t Code) {
  return textOf(Code).Name;
}

const char *cusparseGetErrorString(cusparseStatus_t Code) {
  return textOf(Code).Meaning;
}

/// The getters have no way to fail, so null reads as a new descriptor.
static cusparseMatDescr orDefault(cusparseMatDescr_t Given) {
  return Given ? *Given : cusparseMatDescr();
}

cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t Given) {
  return orDefault(Given).Type;
}

cusparseFillMode_t cusparseGetMatFillMode(cusparseMatDescr_t Given) {
  return orDefault(Given).Fill;
}

cusparseDiagType_t cusparseGetMatDiagType(cusparseMatDescr_t Given) {
  return orDefault(Given).Diagonal;
}

cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t Given) {
  return orDefault(Given).Base;
}
