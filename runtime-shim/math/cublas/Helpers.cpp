//===- Helpers.cpp - Statuses, modes and copies ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cublas/Library.h"

using namespace warpwave;
using namespace warpwave::cublas;

Status cublas::toStatus(cudaError_t Code) {
  switch (Code) {
  case cudaErrorInitializationError:
    return CUBLAS_STATUS_NOT_INITIALIZED;
  case cudaErrorMemoryAllocation:
    return CUBLAS_STATUS_ALLOC_FAILED;
  case cudaErrorInvalidValue:
    return CUBLAS_STATUS_INVALID_VALUE;
  case cudaErrorNoKernelImageForDevice:
    return CUBLAS_STATUS_ARCH_MISMATCH;
  case cudaErrorNotSupported:
    return CUBLAS_STATUS_NOT_SUPPORTED;
  case cudaErrorUnknown:
    return CUBLAS_STATUS_INTERNAL_ERROR;
  default:
    return CUBLAS_STATUS_EXECUTION_FAILED;
  }
}

namespace {
struct StatusText {
  const char *Name, *Message;
};
} // namespace

static StatusText describe(Status Code) {
  switch (Code) {
#define TEXT(Name, Message)                                                    \
  case CUBLAS_STATUS_##Name:                                                   \
    return {"CUBLAS_STATUS_" #Name, Message};
    TEXT(SUCCESS, "success")
    TEXT(NOT_INITIALIZED, "the library was not initialized")
    TEXT(ALLOC_FAILED, "the resource allocation failed")
    TEXT(INVALID_VALUE,
         "an unsupported value or parameter was passed to the function")
    TEXT(
        ARCH_MISMATCH,
        "the function requires an architectural feature absent from the device")
    TEXT(MAPPING_ERROR, "an access to GPU memory space failed")
    TEXT(EXECUTION_FAILED, "the function failed to launch on the GPU")
    TEXT(INTERNAL_ERROR, "an internal operation failed")
    TEXT(NOT_SUPPORTED, "the requested functionality is not supported")
    TEXT(LICENSE_ERROR, "the license check failed")
#undef TEXT
  }
  return {"unrecognized status", "unrecognized status"};
}

const char *cublasGetStatusName(Status Code) { return describe(Code).Name; }
const char *cublasGetStatusString(Status Code) {
  return describe(Code).Message;
}
size_t cublasGetCudartVersion() { return CUDART_VERSION; }

void cublasContext::setStream(cudaStream_t To) {
  Stream = To;
  // Work on the old stream may still be using it.
  Workspace = {};
}

void cublasContext::setWorkspace(void *Start, size_t Bytes) {
  Workspace = {as<char>(Start), Start ? Bytes : 0};
}

void cublasContext::setMath(cublasMath_t To) {
  require(unsigned(To) < 2 * CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION,
          "there is no such math mode");
  Math = To;
}

void cublasContext::setSmCount(int To) {
  require(To >= 0, "the count is negative");
  SmCount = To;
}

void cublasContext::setEmulation(cublasEmulationStrategy_t To) {
  require(unsigned(To) <= CUBLAS_EMULATION_STRATEGY_EAGER,
          "there is no such strategy");
  Emulation = To;
}

void cublas::copyMatrix(int64_t Rows, int64_t Columns, int64_t ElementSize,
                        const void *From, int64_t FromLeading, void *To,
                        int64_t ToLeading, std::optional<cudaStream_t> Stream) {
  require(Rows >= 0 && Columns >= 0 && ElementSize > 0 && FromLeading > 0 &&
              ToLeading > 0,
          "a size or a distance is not valid");
  if (!Rows || !Columns)
    return;
  // One long column is faster than many that touch.
  if (FromLeading == Rows && ToLeading == Rows) {
    Rows *= std::exchange(Columns, 1);
    FromLeading = ToLeading = Rows;
  }
  size_t ToPitch = ToLeading * ElementSize,
         FromPitch = FromLeading * ElementSize, Bytes = Rows * ElementSize;
  cudaError_t Code =
      Stream ? cudaMemcpy2DAsync(To, ToPitch, From, FromPitch, Bytes, Columns,
                                 cudaMemcpyDefault, *Stream)
             : cudaMemcpy2D(To, ToPitch, From, FromPitch, Bytes, Columns,
                            cudaMemcpyDefault);
  if (Code)
    refuse(CUBLAS_STATUS_MAPPING_ERROR, cudaGetErrorString(Code));
}

void cublas::copyTriangle(cublasContext &Context, Packing Direction,
                          cublasFillMode_t Triangle, int N, size_t ElementSize,
                          const void *From, void *To, int Leading) {
  bool Upper = toRocm(Triangle) == rocblas_fill_upper;
  require(N >= 0 && Leading >= std::max(N, 1), "a size is not valid");
  Job Task(Context);
  bool Packs = Direction == Packing::Pack;
  for (size_t Column = 0, Packed = 0; Column < size_t(N); ++Column) {
    size_t Full = Column * Leading + (Upper ? 0 : Column);
    size_t Length = Upper ? Column + 1 : N - Column;
    Task.copy(as<char>(To) + (Packs ? Packed : Full) * ElementSize,
              as<char>(From) + (Packs ? Full : Packed) * ElementSize,
              Length * ElementSize);
    Packed += Length;
  }
}
