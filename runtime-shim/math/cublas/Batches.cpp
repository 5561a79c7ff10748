//===- Batches.cpp - LAPACK's routines on lists of matrices ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cublas/Library.h"

using namespace warpwave;
using namespace warpwave::cublas;

namespace {
/// Reports the position of the first bad argument, as LAPACK does.
struct Arguments {
  explicit Arguments(int *HostInfo) : Info(required(HostInfo, "info")) {
    Info = 0;
  }
  const Arguments &check(int Position, bool Valid) const {
    if (!Valid) {
      Info = -Position;
      fail(cudaErrorInvalidValue, "argument %d is not valid", Position);
    }
    return *this;
  }
  int &Info;
};
} // namespace

static void requireSquare(int N, int Leading, int Count) {
  require(N >= 0 && Leading >= N && Count >= 0, "a size is not valid");
}

template <class T>
void Batches<T>::factor(cublasContext &Context, int N, Out A, int Lda,
                        int *Pivots, int *Infos, int Count) {
  requireSquare(N, Lda, Count);
  Job Task(Context, Context.Workspace);
  if (!Infos)
    Infos = Task.scratch<int>(Count);
  if (Pivots)
    Task.run(rocsolver_getrf_batched<T>, N, N, A, Lda, Pivots, N, Infos, Count);
  else
    Task.run(rocsolver_getrf_npvt_batched<T>, N, N, A, Lda, Infos, Count);
}

template <class T>
void Batches<T>::solve(cublasContext &Context, cublasOperation_t Op, int N,
                       int Sides, In A, int Lda, const int *Pivots, Out B,
                       int Ldb, int *HostInfo, int Count) {
  Arguments(HostInfo)
      .check(1, isKnown(Op))
      .check(2, N >= 0)
      .check(3, Sides >= 0)
      .check(5, Lda >= std::max(N, 1))
      .check(8, Ldb >= std::max(N, 1))
      .check(10, Count >= 0);
  Job Task(Context, Context.Workspace);
  if (Pivots)
    return Task.run(rocsolver_getrs_batched<T>, Op, N, Sides, A, Lda, Pivots, N,
                    B, Ldb, Count);
  solveWithoutPivots(Op, [&](rocblas_fill Triangle, rocblas_diagonal Diagonal) {
    Task.run(rocblas_trsm_batched<T>, rocblas_side_left, Triangle, Op, Diagonal,
             N, Sides, &One<T>, A, Lda, B, Ldb, Count);
  });
}

template <class T>
void Batches<T>::invertFactors(cublasContext &Context, int N, In A, int Lda,
                               const int *Pivots, Out C, int Ldc, int *Infos,
                               int Count) {
  Job Task(Context, Context.Workspace);
  if (Pivots)
    Task.run(rocsolver_getri_outofplace_batched<T>, N, A, Lda, Pivots, N, C,
             Ldc, Infos, Count);
  else
    Task.run(rocsolver_getri_npvt_outofplace_batched<T>, N, A, Lda, C, Ldc,
             Infos, Count);
}

template <class T>
void Batches<T>::invert(cublasContext &Context, int N, In A, int Lda, Out C,
                        int Ldc, int *Infos, int Count) {
  requireSquare(N, std::min(Lda, Ldc), Count);
  Job Task(Context, Context.Workspace);
  int *Pivots = Task.scratch<int>(size_t(N) * Count);
  Task.run(rocblas_geam_batched<T>, CUBLAS_OP_N, CUBLAS_OP_N, N, N, &One<T>, A,
           Lda, &Zero<T>, A, Lda, C, Ldc, Count);
  Task.run(rocsolver_getrf_batched<T>, N, N, C, Ldc, Pivots, N, Infos, Count);
  Task.run(rocsolver_getri_batched<T>, N, C, Ldc, Pivots, N, Infos, Count);
}

template <class T>
void Batches<T>::factorQR(cublasContext &Context, int M, int N, Out A, int Lda,
                          Out Tau, int *HostInfo, int Count) {
  Arguments(HostInfo)
      .check(1, M >= 0)
      .check(2, N >= 0)
      .check(4, Lda >= std::max(M, 1))
      .check(7, Count >= 0);
  // rocSOLVER puts all the scalar factors into one array.
  Job Task(Context, Context.Workspace);
  int Length = std::min(M, N);
  T *Factors = Task.scratch<T>(size_t(Length) * Count);
  std::vector<T *> Parts;
  for (size_t I = 0; I < size_t(Count); ++I)
    Parts.push_back(Factors + I * Length);
  T **List = Task.scratch<T *>(Count);
  Task.copy(List, Parts.data(), Count * sizeof(T *));
  Task.finish();
  Task.run(rocsolver_geqrf_batched<T>, M, N, A, Lda, Factors, Length, Count);
  Task.run(rocblas_copy_batched<T>, Length, List, 1, Tau, 1, Count);
}

template <class T>
void Batches<T>::fit(cublasContext &Context, cublasOperation_t Op, int M, int N,
                     int Sides, Out A, int Lda, Out C, int Ldc, int *HostInfo,
                     int *Infos, int Count) {
  // cuBLAS does not count `Op` here.
  Arguments(HostInfo)
      .check(1, M >= 0)
      .check(2, N >= 0)
      .check(3, Sides >= 0)
      .check(5, Lda >= std::max(M, 1))
      .check(7, Ldc >= std::max(M, 1))
      .check(10, Count >= 0);
  require(Op == CUBLAS_OP_N && M >= N, cudaErrorNotSupported,
          "the systems must be overdetermined, and not transposed");
  Job Task(Context, Context.Workspace);
  Task.run(rocsolver_gels_batched<T>, Op, M, N, Sides, A, Lda, C, Ldc,
           Infos ? Infos : Task.scratch<int>(Count), Count);
}

template struct cublas::Batches<float>;
template struct cublas::Batches<double>;
template struct cublas::Batches<cuComplex>;
template struct cublas::Batches<cuDoubleComplex>;
