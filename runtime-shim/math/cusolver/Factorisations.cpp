//===- Factorisations.cpp - LU, Cholesky and QR ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusolver/Library.h"

using namespace warpwave;
using namespace warpwave::cusolver;

// In CUDA, getrf reports a bad argument in `info` alone, and getrs in its
// status alone.

template <class T>
void Factorisations<T>::getrf(int M, int N, T *A, int Lda, int *Pivots) {
  if (!accepts({{1, M >= 0}, {2, N >= 0}, {4, spans(Lda, M)}}))
    return;
  if (Pivots)
    run(rocsolver_getrf<T>, M, N, A, Lda, Pivots, Info);
  else
    run(rocsolver_getrf_npvt<T>, M, N, A, Lda, Info);
}

template <class T>
void Factorisations<T>::getrfWide(int64_t M, int64_t N, T *A, int64_t Lda,
                                  int64_t *Pivots) {
  if (!Pivots && !isMeasuring())
    return getrf(fit<int>(M), fit<int>(N), A, fit<int>(Lda), nullptr);
  if (!accepts({{1, M >= 0}, {2, N >= 0}, {4, spans(Lda, M)}}))
    return;
  auto *WideInfo = scratch<int64_t>(1);
  run(rocsolver_getrf_64<T>, M, N, A, Lda, Pivots, WideInfo);
  copy(Info, WideInfo, sizeof *Info);
}

template <class T>
void Factorisations<T>::getrs(Operation Op, int N, int Sides, const T *A,
                              int Lda, const int *Pivots, T *B, int Ldb) {
  if (!Pivots)
    return getrsWide(Op, N, Sides, A, Lda, nullptr, B, Ldb);
  run(rocsolver_getrs<T>, Op, N, Sides, A, Lda, Pivots, B, Ldb);
  if (N && Sides)
    clearInfo();
}

template <class T>
void Factorisations<T>::getrsWide(Operation Op, int64_t N, int64_t Sides,
                                  const T *A, int64_t Lda,
                                  const int64_t *Pivots, T *B, int64_t Ldb) {
  if (Pivots)
    run(rocsolver_getrs_64<T>, Op, N, Sides, A, Lda, Pivots, B, Ldb);
  else
    solveWithoutPivots(Op, [&](rocblas_fill Half, rocblas_diagonal Diagonal) {
      run(rocblas_trsm_64<T>, rocblas_side_left, Half, Op, Diagonal, N, Sides,
          &One<T>, A, Lda, B, Ldb);
    });
  if (N && Sides)
    clearInfo();
}

template <class T>
void Factorisations<T>::laswp(int N, T *A, int Lda, int First, int Last,
                              const int *Pivots, int Step) {
  run(rocsolver_laswp<T>, N, A, Lda, First, Last, Pivots, Step);
}

template <class T>
void Factorisations<T>::expectTriangle(Fill Half, int N, int Lda) {
  expect({{1, isKnown(Half)}, {2, N >= 0}, {4, spans(Lda, N)}});
}

template <class T>
void Factorisations<T>::expectSystem(Fill Half, int N, int Sides, int Lda,
                                     int Ldb) {
  expect({{1, isKnown(Half)},
          {2, N >= 0},
          {3, Sides >= 0},
          {5, spans(Lda, N)},
          {7, spans(Ldb, N)}});
}

template <class T>
void Factorisations<T>::potrf(Fill Half, int N, T *A, int Lda) {
  expectTriangle(Half, N, Lda);
  run(rocsolver_potrf<T>, Half, N, A, Lda, Info);
}

template <class T>
void Factorisations<T>::potri(Fill Half, int N, T *A, int Lda) {
  expectTriangle(Half, N, Lda);
  run(rocsolver_potri<T>, Half, N, A, Lda, Info);
}

template <class T>
void Factorisations<T>::lauum(Fill Half, int N, T *A, int Lda) {
  expectTriangle(Half, N, Lda);
  // ROCm 6.4 does the work even when it is only asked for the size.
  Queries = false;
  run(rocsolver_lauum<T>, Half, N, A, Lda);
  clearInfo();
}

template <class T>
void Factorisations<T>::trtri(Fill Half, cublasDiagType_t Diagonal, int N, T *A,
                              int Lda) {
  expect({{1, isKnown(Half)},
          {2, isKnown(Diagonal)},
          {3, N >= 0},
          {5, spans(Lda, N)}});
  run(rocsolver_trtri<T>, Half, Diagonal, N, A, Lda, Info);
}

template <class T>
void Factorisations<T>::potrs(Fill Half, int N, int Sides, const T *A, int Lda,
                              T *B, int Ldb) {
  expectSystem(Half, N, Sides, Lda, Ldb);
  run(rocsolver_potrs<T>, Half, N, Sides, A, Lda, B, Ldb);
  clearInfo();
}

template <class T>
void Factorisations<T>::potrfBatched(Fill Half, int N, T **A, int Lda,
                                     int Count) {
  expectTriangle(Half, N, Lda);
  run(rocsolver_potrf_batched<T>, Half, N, A, Lda, Info, Count);
}

template <class T>
void Factorisations<T>::potrsBatched(Fill Half, int N, int Sides, T **A,
                                     int Lda, T **B, int Ldb, int Count) {
  expectSystem(Half, N, Sides, Lda, Ldb);
  run(rocsolver_potrs_batched<T>, Half, N, Sides, A, Lda, B, Ldb, Count);
  clearInfo();
}

template <class T>
void Factorisations<T>::sytrf(Fill Half, int N, T *A, int Lda, int *Pivots) {
  expectTriangle(Half, N, Lda);
  require(Pivots || isMeasuring(), cudaErrorNotSupported,
          "rocSOLVER's sytrf always pivots");
  run(rocsolver_sytrf<T>, Half, N, A, Lda, Pivots, Info);
}

template <class T>
void Factorisations<T>::geqrf(int M, int N, T *A, int Lda, T *Tau) {
  expect({{1, M >= 0}, {2, N >= 0}, {4, spans(Lda, M)}});
  run(rocsolver_geqrf<T>, M, N, A, Lda, Tau);
  clearInfo();
}

template <class T>
void Factorisations<T>::orgqr(int M, int N, int K, T *A, int Lda,
                              const T *Tau) {
  expect({{1, M >= 0},
          {2, N >= 0 && N <= M},
          {3, K >= 0 && K <= N},
          {5, spans(Lda, M)}});
  run(rocsolver_orgqr<T>, M, N, K, A, Lda, Tau);
  clearInfo();
}

template <class T>
void Factorisations<T>::ormqr(Side From, Operation Op, int M, int N, int K,
                              const T *A, int Lda, const T *Tau, T *C,
                              int Ldc) {
  int Order = From == CUBLAS_SIDE_LEFT ? M : N;
  expect({{1, isKnown(From)},
          {2, isKnown(Op)},
          {3, M >= 0},
          {4, N >= 0},
          {5, K >= 0 && K <= Order},
          {7, spans(Lda, Order)},
          {10, spans(Ldc, M)}});
  run(rocsolver_ormqr<T>, From, Op, M, N, K, A, Lda, Tau, C, Ldc);
  clearInfo();
}

template struct cusolver::Factorisations<float>;
template struct cusolver::Factorisations<double>;
template struct cusolver::Factorisations<cuComplex>;
template struct cusolver::Factorisations<cuDoubleComplex>;
