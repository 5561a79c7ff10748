//===- Products.cpp - Matrix products of mixed types ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cublas/Library.h"

using namespace warpwave;
using namespace warpwave::cublas;

/// The type of a product's scalars and sums. The faster ways that some compute
/// types permit are not taken.
static cudaDataType scalarType(cublasComputeType_t Compute,
                               cudaDataType Result) {
  bool Complex = realType(Result) != Result;
  switch (Compute) {
  case CUBLAS_COMPUTE_16F:
  case CUBLAS_COMPUTE_16F_PEDANTIC:
    return CUDA_R_16F;
  case CUBLAS_COMPUTE_32F:
  case CUBLAS_COMPUTE_32F_PEDANTIC:
  case CUBLAS_COMPUTE_32F_FAST_16F:
  case CUBLAS_COMPUTE_32F_FAST_16BF:
  case CUBLAS_COMPUTE_32F_FAST_TF32:
  case CUBLAS_COMPUTE_32F_EMULATED_16BFX9:
    return Complex ? CUDA_C_32F : CUDA_R_32F;
  case CUBLAS_COMPUTE_64F:
  case CUBLAS_COMPUTE_64F_PEDANTIC:
  case CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT:
    return Complex ? CUDA_C_64F : CUDA_R_64F;
  case CUBLAS_COMPUTE_32I:
  case CUBLAS_COMPUTE_32I_PEDANTIC:
    return CUDA_R_32I;
  }
  // Before CUDA 11 the argument was a cudaDataType, and C still takes one.
  cublasComputeType_t Migrated;
  require(!cublasMigrateComputeType(nullptr, cudaDataType(Compute), &Migrated),
          cudaErrorNotSupported, "there is no such compute type");
  return scalarType(Migrated, Result);
}

size_t cublas::scalarSize(cublasComputeType_t Compute, cudaDataType Result) {
  cudaDataType Type = scalarType(Compute, Result);
  size_t Size = Type == CUDA_R_16F ? 2 : 4;
  if (Type != CUDA_R_16F && Type != CUDA_R_32I)
    withPrecision(Type, [&](auto Element) { Size = sizeof Element; });
  return Size;
}

/// Checks what rocBLAS does not see, and gives the compute type.
static cudaDataType prepare(const Product &P) {
  auto Between = [&](int First, int Last) {
    return P.Algorithm >= First && P.Algorithm <= Last;
  };
  require(Between(CUBLAS_GEMM_DEFAULT, CUBLAS_GEMM_ALGO23) ||
              Between(CUBLAS_GEMM_DEFAULT_TENSOR_OP,
                      CUBLAS_GEMM_ALGO15_TENSOR_OP) ||
              P.Algorithm == CUBLAS_GEMM_AUTOTUNE,
          "there is no such algorithm");
  return scalarType(P.Compute, P.C.Type);
}

// rocBLAS has a separate matrix D for the result.

void cublas::multiply(cublasContext &Context, const Product &P) {
  call(rocblas_gemm_ex_64, &Context, P.OpA, P.OpB, P.M, P.N, P.K, P.Alpha,
       P.A.Data, P.A.Type, P.A.Leading, P.B.Data, P.B.Type, P.B.Leading, P.Beta,
       P.C.Data, P.C.Type, P.C.Leading, const_cast<void *>(P.C.Data), P.C.Type,
       P.C.Leading, prepare(P), rocblas_gemm_algo_standard, 0, 0u);
}

void cublas::multiplyListed(cublasContext &Context, const Product &P,
                            int64_t Count) {
  call(rocblas_gemm_batched_ex_64, &Context, P.OpA, P.OpB, P.M, P.N, P.K,
       P.Alpha, P.A.Data, P.A.Type, P.A.Leading, P.B.Data, P.B.Type,
       P.B.Leading, P.Beta, P.C.Data, P.C.Type, P.C.Leading,
       const_cast<void *>(P.C.Data), P.C.Type, P.C.Leading, Count, prepare(P),
       rocblas_gemm_algo_standard, 0, 0u);
}

void cublas::multiplyStrided(cublasContext &Context, const Product &P,
                             int64_t Count) {
  call(rocblas_gemm_strided_batched_ex_64, &Context, P.OpA, P.OpB, P.M, P.N,
       P.K, P.Alpha, P.A.Data, P.A.Type, P.A.Leading, P.A.Stride, P.B.Data,
       P.B.Type, P.B.Leading, P.B.Stride, P.Beta, P.C.Data, P.C.Type,
       P.C.Leading, P.C.Stride, const_cast<void *>(P.C.Data), P.C.Type,
       P.C.Leading, P.C.Stride, Count, prepare(P), rocblas_gemm_algo_standard,
       0, 0u);
}
