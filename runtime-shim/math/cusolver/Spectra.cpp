//===- Spectra.cpp - Eigenvalues and singular values ----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "cusolver/Library.h"

using namespace warpwave;
using namespace warpwave::cusolver;

//===----------------------------------------------------------------------===//
// Reductions to two or three diagonals
//===----------------------------------------------------------------------===//

template <class T>
void Spectra<T>::sytrd(Fill Half, int N, T *A, int Lda, Real *D, Real *E,
                       T *Tau) {
  expect({{1, isKnown(Half)}, {2, N >= 0}, {4, spans(Lda, N)}});
  run(rocsolver_sytrd<T>, Half, N, A, Lda, D, E, Tau);
  clearInfo();
}

template <class T>
void Spectra<T>::orgtr(Fill Half, int N, T *A, int Lda, const T *Tau) {
  expect({{1, isKnown(Half)}, {2, N >= 0}, {4, spans(Lda, N)}});
  run(rocsolver_orgtr<T>, Half, N, A, Lda, Tau);
  clearInfo();
}

template <class T>
void Spectra<T>::ormtr(Side From, Fill Half, Operation Op, int M, int N,
                       const T *A, int Lda, const T *Tau, T *C, int Ldc) {
  expect({{1, isKnown(From)},
          {2, isKnown(Half)},
          {3, isKnown(Op)},
          {4, M >= 0},
          {5, N >= 0},
          {7, spans(Lda, From == CUBLAS_SIDE_LEFT ? M : N)},
          {10, spans(Ldc, M)}});
  run(rocsolver_ormtr<T>, From, Half, Op, M, N, A, Lda, Tau, C, Ldc);
  clearInfo();
}

template <class T>
void Spectra<T>::gebrd(int M, int N, T *A, int Lda, Real *D, Real *E, T *TauQ,
                       T *TauP) {
  expect({{1, M >= 0}, {2, N >= 0}, {4, spans(Lda, M)}});
  run(rocsolver_gebrd<T>, M, N, A, Lda, D, E, TauQ, TauP);
  clearInfo();
}

template <class T>
void Spectra<T>::orgbr(Side Which, int M, int N, int K, T *A, int Lda,
                       const T *Tau) {
  expect({{1, isKnown(Which)},
          {2, M >= 0},
          {3, N >= 0},
          {4, K >= 0},
          {6, spans(Lda, M)}});
  run(rocsolver_orgbr<T>,
      Which == CUBLAS_SIDE_LEFT ? rocblas_column_wise : rocblas_row_wise, M, N,
      K, A, Lda, Tau);
  clearInfo();
}

//===----------------------------------------------------------------------===//
// Eigenvalues
//===----------------------------------------------------------------------===//

template <class T>
void Spectra<T>::expectStandard(Mode Wanted, Fill Half, int N, int Lda) {
  expect({{1, isKnown(Wanted)},
          {2, isKnown(Half)},
          {3, N >= 0},
          {5, spans(Lda, N)}});
}

template <class T>
void Spectra<T>::expectGeneralised(Form Kind, Mode Wanted, Fill Half, int N,
                                   int Lda, int Ldb) {
  expect({{1, isKnown(Kind)},
          {2, isKnown(Wanted)},
          {3, isKnown(Half)},
          {4, N >= 0},
          {6, spans(Lda, N)},
          {8, spans(Ldb, N)}});
}

/// `Position` is that of the lower bound.
template <class T>
void Spectra<T>::expectSelection(const Selection &Some, int N, int Position) {
  if (Some.Range == CUSOLVER_EIG_RANGE_V)
    expect({{Position + 1, Some.Above < Some.UpTo}});
  if (Some.Range == CUSOLVER_EIG_RANGE_I)
    expect({{Position + 2, Some.First >= 1 && Some.First <= std::max(N, 1)},
            {Position + 3,
             Some.Last >= std::min(N, Some.First) && Some.Last <= N}});
}

/// `Body` runs Jacobi's method on matrices of order N, with a tolerance, the
/// place for residuals, a limit and the place for the numbers of sweeps.
template <class T>
template <class Steps>
void Spectra<T>::iterate(JacobiOptions *Options, Batch Size, int N,
                         Steps Body) {
  constexpr int EnoughSweeps = 100;
  int Count = Size.value_or(1), Asked = use(Options).MaxSweeps;
  int Limit = Asked > 0 ? std::min(Asked, INT_MAX - 1) : EnoughSweeps;
  require(Count >= 0, "the batch's size is negative");
  auto *Residuals = scratch<Real>(Count);
  int *Sweeps = scratch<int>(Count);
  // rocSOLVER does not tell whether a small matrix has converged, except by
  // taking one more sweep if it may.
  Body(Real(Options->Tolerance), Residuals, Limit + 1, Sweeps);
  if (isMeasuring())
    return;
  Options->Last.reset();
  if (Size && Asked <= 0)
    return; // Not worth a wait.
  std::vector<int> Taken = download(Sweeps, Count);
  if (!Size)
    Options->Last = {download(Residuals, 1)[0], std::min(Taken[0], Limit)};
  int Unconverged = N + 1;
  for (int I = 0; I < Count; ++I)
    if (Taken[I] > Limit) {
      copy(Info + I, &Unconverged, sizeof Unconverged);
      finish();
    }
}

/// `Body` leaves a count and a matrix of vectors, which CUDA wants in A.
template <class T>
template <class Steps>
void Spectra<T>::selectInto(T *A, int Lda, int N, Mode Wanted,
                            const Selection &Some, Steps Body) {
  bool HasVectors = Wanted == CUSOLVER_EIG_MODE_VECTOR;
  int *Count = scratch<int>(1);
  T *Vectors = scratch<T>(HasVectors ? size_t(N) * N : 0);
  Body(Count, Vectors);
  if (isMeasuring())
    return;
  int Found = download(Count, 1)[0];
  std::visit([&](auto *Place) { give(Place, Found); }, Some.Found);
  if (HasVectors && Found)
    copyColumns(A, Lda * sizeof(T), Vectors, N * sizeof(T), N * sizeof(T),
                Found);
}

template <class T>
void Spectra<T>::syevd(Mode Wanted, Fill Half, int N, T *A, int Lda, Real *W,
                       int Count) {
  expectStandard(Wanted, Half, N, Lda);
  require(Count >= 0, "the batch's size is negative");
  auto *E = scratch<Real>(size_t(N) * Count);
  if (Count == 1)
    run(rocsolver_syevd<T>, Wanted, Half, N, A, Lda, W, E, Info);
  else
    run(rocsolver_syevd_strided_batched<T>, Wanted, Half, N, A, Lda,
        int64_t(Lda) * N, W, N, E, N, Info, Count);
}

template <class T>
void Spectra<T>::syevj(Mode Wanted, Fill Half, int N, T *A, int Lda, Real *W,
                       JacobiOptions *Options, Batch Size) {
  expectStandard(Wanted, Half, N, Lda);
  // Only a batch may be left unsorted.
  rocblas_esort Order = use(Options).Sorts || !Size ? rocblas_esort_ascending
                                                    : rocblas_esort_none;
  iterate(Options, Size, N, [&](auto... Control) {
    run(rocsolver_syevj_strided_batched<T>, Order, Wanted, Half, N, A, Lda,
        int64_t(Lda) * N, Control..., W, N, Info, Size.value_or(1));
  });
}

template <class T>
void Spectra<T>::syevdx(Mode Wanted, Fill Half, int N, T *A, int Lda,
                        Selection Some, Real *W) {
  expect({{1, isKnown(Wanted)},
          {2, isKnown(Some.Range)},
          {3, isKnown(Half)},
          {4, N >= 0},
          {6, spans(Lda, N)}});
  expectSelection(Some, N, 7);
  selectInto(A, Lda, N, Wanted, Some, [&](int *Count, T *Vectors) {
    run(rocsolver_syevdx<T>, Wanted, Some.Range, Half, N, A, Lda, Some.Above,
        Some.UpTo, Some.First, Some.Last, Count, W, Vectors, N, Info);
  });
}

template <class T>
void Spectra<T>::sygvd(Form Kind, Mode Wanted, Fill Half, int N, T *A, int Lda,
                       T *B, int Ldb, Real *W) {
  expectGeneralised(Kind, Wanted, Half, N, Lda, Ldb);
  run(rocsolver_sygvd<T>, Kind, Wanted, Half, N, A, Lda, B, Ldb, W,
      scratch<Real>(N), Info);
}

template <class T>
void Spectra<T>::sygvj(Form Kind, Mode Wanted, Fill Half, int N, T *A, int Lda,
                       T *B, int Ldb, Real *W, JacobiOptions *Options) {
  expectGeneralised(Kind, Wanted, Half, N, Lda, Ldb);
  iterate(Options, std::nullopt, N, [&](auto... Control) {
    run(rocsolver_sygvj<T>, Kind, Wanted, Half, N, A, Lda, B, Ldb, Control...,
        W, Info);
  });
}

template <class T>
void Spectra<T>::sygvdx(Form Kind, Mode Wanted, Fill Half, int N, T *A, int Lda,
                        T *B, int Ldb, Selection Some, Real *W) {
  expect({{1, isKnown(Kind)},
          {2, isKnown(Wanted)},
          {3, isKnown(Some.Range)},
          {4, isKnown(Half)},
          {5, N >= 0},
          {7, spans(Lda, N)},
          {9, spans(Ldb, N)}});
  expectSelection(Some, N, 10);
  selectInto(A, Lda, N, Wanted, Some, [&](int *Count, T *Vectors) {
    run(rocsolver_sygvdx<T>, Kind, Wanted, Some.Range, Half, N, A, Lda, B, Ldb,
        Some.Above, Some.UpTo, Some.First, Some.Last, Count, W, Vectors, N,
        Info);
  });
}

//===----------------------------------------------------------------------===//
// Singular values
//===----------------------------------------------------------------------===//

static std::optional<rocblas_svect> vectorsOf(signed char Job) {
  switch (Job) {
  case 'A':
    return rocblas_svect_all;
  case 'S':
    return rocblas_svect_singular;
  case 'O':
    return rocblas_svect_overwrite;
  case 'N':
    return rocblas_svect_none;
  default:
    return std::nullopt;
  }
}

template <class T>
void Spectra<T>::gesvd(signed char JobU, signed char JobV, int M, int N, T *A,
                       int Lda, Real *S, T *U, int Ldu, T *VH, int Ldv,
                       Real *Unconverged) {
  auto Left = vectorsOf(JobU), Right = vectorsOf(JobV);
  auto Rows = [](signed char Job, int Count) {
    return Job == 'A' || Job == 'S' ? Count : 0;
  };
  expect({{1, bool(Left)},
          {2, Right && (JobU != 'O' || JobV != 'O')},
          {3, M >= 0},
          {4, N >= 0},
          {6, spans(Lda, M)},
          {9, spans(Ldu, Rows(JobU, M))},
          {11, spans(Ldv, Rows(JobV, N))}});
  clearInfo();
  require(M >= N, "the matrix has more columns than rows");
  auto *E = scratch<Real>(N);
  run(rocsolver_gesvd<T>, *Left, *Right, M, N, A, Lda, S, U, Ldu, VH, Ldv, E,
      rocblas_outofplace, Info);
  if (Unconverged && N > 1)
    copy(Unconverged, E, (N - 1) * sizeof(Real));
}

/// `Body` is told which vectors to compute, and where to put V's adjoint.
template <class T>
template <class Steps>
void Spectra<T>::withAdjointOf(T *V, int Ldv, Mode Wanted, bool Economy, int M,
                               int N, int Lda, int Ldu, int Count, Steps Body) {
  bool HasVectors = Wanted == CUSOLVER_EIG_MODE_VECTOR;
  expect({{1, isKnown(Wanted)},
          {3, M >= 0},
          {4, N >= 0},
          {6, spans(Lda, M)},
          {9, spans(Ldu, HasVectors ? M : 0)},
          {11, spans(Ldv, HasVectors ? N : 0)}});
  require(Count >= 0, "the batch's size is negative");
  if (!HasVectors)
    return Body(rocblas_svect_none, nullptr, 1);
  int Columns = Economy ? std::min(M, N) : N, Leading = std::max(Columns, 1);
  int64_t Stride = int64_t(Leading) * N, StrideV = int64_t(Ldv) * N;
  T *Adjoint = scratch<T>(Stride * Count);
  Body(Economy ? rocblas_svect_singular : rocblas_svect_all, Adjoint, Leading);
  if (!isMeasuring())
    run(rocblas_geam_strided_batched<T>, CUBLAS_OP_C, CUBLAS_OP_N, N, Columns,
        &One<T>, Adjoint, Leading, Stride, &Zero<T>, V, Ldv, StrideV, V, Ldv,
        StrideV, Count);
}

template <class T>
void Spectra<T>::gesvdp(Mode Wanted, int Economy, int M, int N, T *A, int Lda,
                        Real *S, T *U, int Ldu, T *V, int Ldv) {
  withAdjointOf(V, Ldv, Wanted, Economy, M, N, Lda, Ldu, 1,
                [&](rocblas_svect Which, T *VH, int Leading) {
                  run(rocsolver_gesvd<T>, Which, Which, M, N, A, Lda, S, U, Ldu,
                      VH, Leading, scratch<Real>(std::min(M, N)),
                      rocblas_outofplace, Info);
                });
}

template <class T>
void Spectra<T>::gesvdj(Mode Wanted, int Economy, int M, int N, T *A, int Lda,
                        Real *S, T *U, int Ldu, T *V, int Ldv,
                        JacobiOptions *Options, Batch Size) {
  int Count = Size.value_or(1), Rank = std::min(M, N);
  withAdjointOf(V, Ldv, Wanted, Economy, M, N, Lda, Ldu, Count,
                [&](rocblas_svect Which, T *VH, int Leading) {
                  iterate(Options, Size, Rank, [&](auto... Control) {
                    run(rocsolver_gesvdj_strided_batched<T>, Which, Which, M, N,
                        A, Lda, int64_t(Lda) * N, Control..., S, Rank, U, Ldu,
                        int64_t(Ldu) * M, VH, Leading, int64_t(Leading) * N,
                        Info, Count);
                  });
                });
}

template struct cusolver::Spectra<float>;
template struct cusolver::Spectra<double>;
template struct cusolver::Spectra<cuComplex>;
template struct cusolver::Spectra<cuDoubleComplex>;
