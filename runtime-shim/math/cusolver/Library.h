//===- Library.h - What the rows of cuSOLVER call ---------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The routines have LAPACK's names for real matrices, and its parameters.
//
//===----------------------------------------------------------------------===//

#ifndef WARPWAVE_RUNTIME_SHIM_MATH_CUSOLVER_LIBRARY_H
#define WARPWAVE_RUNTIME_SHIM_MATH_CUSOLVER_LIBRARY_H

#include "cusolver/Call.h"

#include <optional>
#include <variant>

namespace warpwave::cusolver {

using Status = cusolverStatus_t;
Status toStatus(cudaError_t Code);

template <class T> void create(T **Place) {
  T *&Result = required(Place, "the place for the result");
  Result = new T;
}

template <class Enum> Enum within(Enum Value, Enum First, Enum Last) {
  require(Value >= First && Value <= Last, "there is no such choice");
  return Value;
}

/// Like commonType(), with cuSOLVER's status.
cudaDataType sameType(std::initializer_list<cudaDataType> Types);

/// Settings of Jacobi's method, and how its last run went.
struct JacobiOptions {
  struct Outcome {
    double Residual = 0;
    int Sweeps = 0;
  };
  const Outcome &last() const {
    require(bool(Last), cudaErrorNotSupported, "a batch has no single outcome");
    return *Last;
  }

  /// Zero stands for the precision's own.
  double Tolerance = 0;
  /// Zero stands for enough to converge.
  int MaxSweeps = 0;
  bool Sorts = true;
  std::optional<Outcome> Last = Outcome();
};

/// Which eigenvalues are wanted, and the host's place for their number.
struct Selection {
  cusolverEigRange_t Range;
  double Above, UpTo;
  int First, Last;
  std::variant<int *, int64_t *> Found;
};

template <class T>
Selection select(cusolverEigRange_t Range, const void *Above, const void *UpTo,
                 int64_t First, int64_t Last, int64_t *Found) {
  auto Read = [&](const void *Bound) -> double {
    return Range == CUSOLVER_EIG_RANGE_V
               ? required(as<RealOf<T>>(Bound), "a bound")
               : 0;
  };
  return {Range,           Read(Above),    Read(UpTo),
          fit<int>(First), fit<int>(Last), Found};
}

using Fill = cublasFillMode_t;
using Side = cublasSideMode_t;
using Operation = cublasOperation_t;

template <class T> struct Factorisations : Call {
  using Call::Call;

  // A null `Pivots` turns pivoting off.
  void getrf(int M, int N, T *A, int Lda, int *Pivots);
  void getrfWide(int64_t M, int64_t N, T *A, int64_t Lda, int64_t *Pivots);
  void getrs(Operation Op, int N, int Sides, const T *A, int Lda,
             const int *Pivots, T *B, int Ldb);
  void getrsWide(Operation Op, int64_t N, int64_t Sides, const T *A,
                 int64_t Lda, const int64_t *Pivots, T *B, int64_t Ldb);
  void laswp(int N, T *A, int Lda, int First, int Last, const int *Pivots,
             int Step);

  void potrf(Fill Half, int N, T *A, int Lda);
  void potri(Fill Half, int N, T *A, int Lda);
  void lauum(Fill Half, int N, T *A, int Lda);
  void trtri(Fill Half, cublasDiagType_t Diagonal, int N, T *A, int Lda);
  void potrs(Fill Half, int N, int Sides, const T *A, int Lda, T *B, int Ldb);
  void potrfBatched(Fill Half, int N, T **A, int Lda, int Count);
  void potrsBatched(Fill Half, int N, int Sides, T **A, int Lda, T **B, int Ldb,
                    int Count);
  void sytrf(Fill Half, int N, T *A, int Lda, int *Pivots);

  void geqrf(int M, int N, T *A, int Lda, T *Tau);
  void orgqr(int M, int N, int K, T *A, int Lda, const T *Tau);
  void ormqr(Side From, Operation Op, int M, int N, int K, const T *A, int Lda,
             const T *Tau, T *C, int Ldc);

private:
  void expectTriangle(Fill Half, int N, int Lda);
  void expectSystem(Fill Half, int N, int Sides, int Lda, int Ldb);
};

template <class T> struct Spectra : Call {
  using Call::Call;
  using Real = RealOf<T>;
  using Mode = cusolverEigMode_t;
  using Form = cusolverEigType_t;
  /// The size of a batch, if the call is a batched one.
  using Batch = std::optional<int>;

  void sytrd(Fill Half, int N, T *A, int Lda, Real *D, Real *E, T *Tau);
  void orgtr(Fill Half, int N, T *A, int Lda, const T *Tau);
  void ormtr(Side From, Fill Half, Operation Op, int M, int N, const T *A,
             int Lda, const T *Tau, T *C, int Ldc);
  void gebrd(int M, int N, T *A, int Lda, Real *D, Real *E, T *TauQ, T *TauP);
  void orgbr(Side Which, int M, int N, int K, T *A, int Lda, const T *Tau);

  void syevd(Mode Wanted, Fill Half, int N, T *A, int Lda, Real *W, int Count);
  void syevj(Mode Wanted, Fill Half, int N, T *A, int Lda, Real *W,
             JacobiOptions *Options, Batch Size);
  void syevdx(Mode Wanted, Fill Half, int N, T *A, int Lda, Selection Some,
              Real *W);
  void sygvd(Form Kind, Mode Wanted, Fill Half, int N, T *A, int Lda, T *B,
             int Ldb, Real *W);
  void sygvj(Form Kind, Mode Wanted, Fill Half, int N, T *A, int Lda, T *B,
             int Ldb, Real *W, JacobiOptions *Options);
  void sygvdx(Form Kind, Mode Wanted, Fill Half, int N, T *A, int Lda, T *B,
              int Ldb, Selection Some, Real *W);

  void gesvd(signed char JobU, signed char JobV, int M, int N, T *A, int Lda,
             Real *S, T *U, int Ldu, T *VH, int Ldv, Real *Unconverged);
  // These two give V itself, not its adjoint.
  void gesvdp(Mode Wanted, int Economy, int M, int N, T *A, int Lda, Real *S,
              T *U, int Ldu, T *V, int Ldv);
  void gesvdj(Mode Wanted, int Economy, int M, int N, T *A, int Lda, Real *S,
              T *U, int Ldu, T *V, int Ldv, JacobiOptions *Options, Batch Size);

private:
  void expectStandard(Mode Wanted, Fill Half, int N, int Lda);
  void expectGeneralised(Form Kind, Mode Wanted, Fill Half, int N, int Lda,
                         int Ldb);
  void expectSelection(const Selection &Some, int N, int Position);
  template <class Steps>
  void iterate(JacobiOptions *Options, Batch Size, int N, Steps Body);
  template <class Steps>
  void selectInto(T *A, int Lda, int N, Mode Wanted, const Selection &Some,
                  Steps Body);
  template <class Steps>
  void withAdjointOf(T *V, int Ldv, Mode Wanted, bool Economy, int M, int N,
                     int Lda, int Ldu, int Count, Steps Body);
};

} // namespace warpwave::cusolver

// NOLINTBEGIN(readability-identifier-naming): the API fixes these names.
/// It would choose among algorithms, and rocSOLVER has one of each.
struct cusolverDnParams {};
struct syevjInfo : warpwave::cusolver::JacobiOptions {};
struct gesvdjInfo : warpwave::cusolver::JacobiOptions {};
// NOLINTEND(readability-identifier-naming)

#endif // WARPWAVE_RUNTIME_SHIM_MATH_CUSOLVER_LIBRARY_H
