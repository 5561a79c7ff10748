//===- Library.h - What the rows of cuBLAS call -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUBLAS_LIBRARY_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUBLAS_LIBRARY_H

#include "cublas/Engine.h"

#include <optional>

// NOLINTNEXTLINE(readability-identifier-naming): the API fixes this name.
struct cublasContext : warpwave::cublas::Engine {
  void setStream(cudaStream_t To);
  void setWorkspace(void *Start, size_t Bytes);
  void setMath(cublasMath_t To);
  void setSmCount(int To);
  void setEmulation(cublasEmulationStrategy_t To);

  std::span<char> Workspace;
  warpwave::cublas::rocblas_pointer_mode Scalars =
      warpwave::cublas::rocblas_pointer_mode_host;

  // These only permit shortcuts, and are kept for the program to read back.
  cublasMath_t Math = CUBLAS_DEFAULT_MATH;
  int SmCount = 0;
  cublasEmulationStrategy_t Emulation = CUBLAS_EMULATION_STRATEGY_DEFAULT;
};

namespace warpwave::cublas {

using Status = cublasStatus_t;
Status toStatus(cudaError_t Code);

inline cublasContext &use(cublasHandle_t Handle) {
  require(Handle, cudaErrorInitializationError, "the handle is null");
  return *Handle;
}

/// Runs one function of rocBLAS's with the handle's settings.
template <class Function, class... Given>
void call(Function &Callee, cublasHandle_t Handle, Given... Arguments) {
  cublasContext &Context = use(Handle);
  Job Task(Context, Context.Workspace);
  Task.Scalars = Context.Scalars;
  Task.run(Callee, Arguments...);
}

/// Copies between any kinds of memory. Without a stream, it blocks.
void copyMatrix(int64_t Rows, int64_t Columns, int64_t ElementSize,
                const void *From, int64_t FromLeading, void *To,
                int64_t ToLeading,
                std::optional<cudaStream_t> Stream = std::nullopt);

enum class Packing { Pack, Unpack };
/// Copies a triangle between a full matrix and its packed form.
void copyTriangle(cublasContext &Context, Packing Direction,
                  cublasFillMode_t Triangle, int N, size_t ElementSize,
                  const void *From, void *To, int Leading);

/// C = Alpha * op(A) * op(B) + Beta * C, with types as values.
struct Product {
  struct Operand {
    /// The matrix, the first of a strided batch, or a list of matrices.
    const void *Data;
    cudaDataType Type;
    int64_t Leading, Stride = 0;
  };
  cublasOperation_t OpA, OpB;
  int64_t M, N, K;
  const void *Alpha, *Beta;
  cublasComputeType_t Compute;
  cublasGemmAlgo_t Algorithm;
  Operand A, B, C;
};

void multiply(cublasContext &Context, const Product &P);
void multiplyListed(cublasContext &Context, const Product &P, int64_t Count);
void multiplyStrided(cublasContext &Context, const Product &P, int64_t Count);

/// The size of a product's Alpha and Beta.
size_t scalarSize(cublasComputeType_t Compute, cudaDataType Result);

/// Gives `Body` each group's number, and that of its first problem.
template <class Int, class Function>
void forEachGroup(cublasContext &Context, Int Count, const Int *Sizes,
                  Function Body) {
  require(Context.Scalars == rocblas_pointer_mode_host, cudaErrorNotSupported,
          "grouped products take their scalars from the host");
  require(Count >= 0 && (Sizes || !Count), "the groups are not valid");
  for (Int I = 0, First = 0; I < Count; First += Sizes[I++])
    Body(I, First);
}

/// LAPACK's routines on lists of matrices. A null `Pivots` turns pivoting off.
template <class T> struct Batches {
  using In = const T *const *;
  using Out = T *const *;

  static void factor(cublasContext &Context, int N, Out A, int Lda, int *Pivots,
                     int *Infos, int Count);
  static void solve(cublasContext &Context, cublasOperation_t Op, int N,
                    int Sides, In A, int Lda, const int *Pivots, Out B, int Ldb,
                    int *HostInfo, int Count);
  static void invertFactors(cublasContext &Context, int N, In A, int Lda,
                            const int *Pivots, Out C, int Ldc, int *Infos,
                            int Count);
  static void invert(cublasContext &Context, int N, In A, int Lda, Out C,
                     int Ldc, int *Infos, int Count);
  static void factorQR(cublasContext &Context, int M, int N, Out A, int Lda,
                       Out Tau, int *HostInfo, int Count);
  static void fit(cublasContext &Context, cublasOperation_t Op, int M, int N,
                  int Sides, Out A, int Lda, Out C, int Ldc, int *HostInfo,
                  int *Infos, int Count);
};

} // namespace warpwave::cublas

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUBLAS_LIBRARY_H
