// Checks each routine of BLAS in four precisions, with 32-bit and 64-bit sizes.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcublas
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/routines.out %t.out
#include "../Inputs/dense.h"

cublasHandle_t handle;

template <class Int, class Narrow, class Wide>
auto withWidth(Narrow narrow, Wide wide) {
  return std::get<sizeof(Int) == 8>(std::make_tuple(narrow, wide));
}

// Calls the form of a routine for T and Int, which leaves its result in `out`.
#define TRY_AS(S, D, C, Z, name, ...)                                          \
  do {                                                                         \
    Buffer<T> out(numbers<T>(size, 9));                                        \
    Buffer<T *> outs(listOf(out, stride, 2));                                  \
    CHECK(withWidth<Int>(pick<T>(cublas##S##name, cublas##D##name,             \
                                 cublas##C##name, cublas##Z##name),            \
                         pick<T>(cublas##S##name##_64, cublas##D##name##_64,   \
                                 cublas##C##name##_64,                         \
                                 cublas##Z##name##_64))(handle, __VA_ARGS__)); \
    report.add(#Z #name, out);                                                 \
  } while (0)
#define TRY(name, ...) TRY_AS(S, D, C, Z, name, __VA_ARGS__)
#define TRY_REAL(name, ...)                                                    \
  if constexpr (!isComplex<T>)                                                 \
  TRY_AS(S, D, S, D, name, __VA_ARGS__)
#define TRY_COMPLEX(name, ...)                                                 \
  if constexpr (isComplex<T>)                                                  \
  TRY_AS(C, Z, C, Z, name, __VA_ARGS__)

// All sizes differ, so that exchanged arguments show.
constexpr int m = 5, n = 4, k = 3, lda = 6, ldb = 7, ldc = 8, stride = 48,
              size = 128;
constexpr auto opN = CUBLAS_OP_N, opT = CUBLAS_OP_T, opC = CUBLAS_OP_C;
constexpr auto lower = CUBLAS_FILL_MODE_LOWER, upper = CUBLAS_FILL_MODE_UPPER;
constexpr auto left = CUBLAS_SIDE_LEFT, right = CUBLAS_SIDE_RIGHT;
constexpr auto unit = CUBLAS_DIAG_UNIT, nonUnit = CUBLAS_DIAG_NON_UNIT;

template <class T, class Int> struct Routines {
  Buffer<T> a{numbers<T>(size, 1)}, b{numbers<T>(size, 2)},
      x{numbers<T>(size, 3)}, y{numbers<T>(size, 4)};
  Buffer<T *> as{listOf(a, stride, 2)}, bs{listOf(b, stride, 2)};
  T alpha = narrow<T>({2, -1}), beta = narrow<T>({-3, 1});
  Real<T> realAlpha = 3, realBeta = -2;

  void level1() {
    TRY(axpy, m, &alpha, x, 2, out, -3);
    TRY(copy, m, x, -2, out, 3);
    TRY(swap, m, out + 64, 2, out, 3);
    TRY(scal, m, &alpha, out, 2);
    TRY(rot, m, out, 2, out + 64, 3, &realAlpha, &beta);
    if constexpr (isComplex<T>) {
      TRY_AS(Cs, Zd, Cs, Zd, scal, m, &realAlpha, out, 2);
      TRY_AS(Cs, Zd, Cs, Zd, rot, m, out, 2, out + 64, 3, &realAlpha,
             &realBeta);
    }
    T rotation[] = {narrow<T>(-1), alpha, beta, beta, narrow<T>(5)};
    TRY_REAL(rotm, m, out, 2, out + 64, 3, rotation);

    CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
    TRY_REAL(dot, 30, x, 2, y, 3, out);
    TRY_COMPLEX(dotu, 30, x, 2, y, 3, out);
    TRY_COMPLEX(dotc, 30, x, 2, y, 3, out);
    TRY_AS(S, D, Sc, Dz, asum, 30, x, 2, (Real<T> *)out.ptr);
    TRY_AS(S, D, Sc, Dz, nrm2, 30, x, 2, (Real<T> *)out.ptr);
    CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));

    Int largest, smallest;
    TRY_AS(Is, Id, Ic, Iz, amax, 30, x + 2, 2, &largest);
    TRY_AS(Is, Id, Ic, Iz, amin, 30, x + 2, 2, &smallest);
    report.add("positions",
               std::to_string(largest) + "," + std::to_string(smallest));
  }

  void level2() {
    TRY(gemv, opC, m, n, &alpha, a, lda, x, 2, &beta, out, 3);
    TRY(gbmv, opN, m, n, 1, 2, &alpha, a, lda, x, 2, &beta, out, 3);
    TRY(symv, lower, n, &alpha, a, lda, x, 2, &beta, out, 3);
    TRY_COMPLEX(hemv, upper, n, &alpha, a, lda, x, 2, &beta, out, 3);
    TRY_AS(Ss, Ds, Ch, Zh, bmv, upper, n, 2, &alpha, a, lda, x, 2, &beta, out,
           3);
    TRY_AS(Ss, Ds, Ch, Zh, pmv, lower, n, &alpha, a, x, 2, &beta, out, 3);
    TRY(trmv, upper, opT, unit, n, a, lda, out, 3);
    TRY(tbmv, lower, opC, nonUnit, n, 2, a, lda, out, 3);
    TRY(tpmv, upper, opN, nonUnit, n, a, out, 3);
    TRY(trsv, lower, opC, nonUnit, n, a, lda, out, 3);
    TRY(tbsv, upper, opN, nonUnit, n, 2, a, lda, out, 3);
    TRY(tpsv, lower, opT, unit, n, a, out, 3);
    TRY_REAL(ger, m, n, &alpha, x, 2, y, 3, out, ldc);
    TRY_COMPLEX(geru, m, n, &alpha, x, 2, y, 3, out, ldc);
    TRY_COMPLEX(gerc, m, n, &alpha, x, 2, y, 3, out, ldc);
    TRY(syr, upper, n, &alpha, x, 2, out, ldc);
    TRY_COMPLEX(her, lower, n, &realAlpha, x, 2, out, ldc);
    TRY_AS(Ss, Ds, Ch, Zh, pr, upper, n, &realAlpha, x, 2, out);
    TRY(syr2, lower, n, &alpha, x, 2, y, 3, out, ldc);
    TRY_COMPLEX(her2, upper, n, &alpha, x, 2, y, 3, out, ldc);
    TRY_AS(Ss, Ds, Ch, Zh, pr2, lower, n, &alpha, x, 2, y, 3, out);
    TRY(gemvBatched, opN, m, n, &alpha, as, lda, bs, 2, &beta, outs, 3, 2);
    TRY(gemvStridedBatched, opT, m, n, &alpha, a, lda, 30, x, 2, 11, &beta, out,
        3, stride, 2);
  }

  void level3() {
    TRY(gemm, opC, opN, m, n, k, &alpha, a, lda, b, ldb, &beta, out, ldc);
    TRY_COMPLEX(gemm3m, opC, opN, m, n, k, &alpha, a, lda, b, ldb, &beta, out,
                ldc);
    TRY(symm, right, lower, m, n, &alpha, a, lda, b, ldb, &beta, out, ldc);
    TRY_COMPLEX(hemm, left, upper, m, n, &alpha, a, lda, b, ldb, &beta, out,
                ldc);
    TRY(syrk, upper, opT, n, k, &alpha, a, lda, &beta, out, ldc);
    TRY_COMPLEX(herk, lower, opC, n, k, &realAlpha, a, lda, &realBeta, out,
                ldc);
    TRY(syr2k, lower, opN, n, k, &alpha, a, lda, b, ldb, &beta, out, ldc);
    TRY_COMPLEX(her2k, upper, opN, n, k, &alpha, a, lda, b, ldb, &realBeta, out,
                ldc);
    TRY(syrkx, upper, opN, n, k, &alpha, a, lda, b, ldb, &beta, out, ldc);
    TRY_COMPLEX(herkx, lower, opN, n, k, &alpha, a, lda, a, lda, &realBeta, out,
                ldc);
    TRY(trmm, left, upper, opC, unit, m, n, &alpha, a, lda, b, ldb, out, ldc);
    TRY(trsm, right, lower, opT, nonUnit, m, n, &alpha, a, lda, out, ldc);
    TRY(geam, opC, opN, m, n, &alpha, a, lda, &beta, b, ldb, out, ldc);
    TRY(dgmm, right, m, n, a, lda, x, 2, out, ldc);
    TRY(gemmBatched, opC, opN, m, n, k, &alpha, as, lda, bs, ldb, &beta, outs,
        ldc, 2);
    TRY(gemmStridedBatched, opC, opN, m, n, k, &alpha, a, lda, 31, b, ldb, 0,
        &beta, out, ldc, stride, 2);
    TRY(trsmBatched, left, upper, opN, nonUnit, m, n, &alpha, as, lda, outs,
        ldc, 2);

    cublasOperation_t ops[] = {opC, opT}, plain[] = {opN, opN};
    Int ms[] = {m, 2}, ns[] = {n, m}, ks[] = {k, n}, lds[] = {lda, ldb},
        ones[] = {1, 1};
    T scalars[] = {alpha, beta, alpha};
    TRY_REAL(gemmGroupedBatched, ops, plain, ms, ns, ks, scalars, as, lds, bs,
             lds, scalars + 1, outs, lds, 2, ones);
  }

  void run() {
    level1();
    level2();
    level3();
  }
};

template <class T> void withoutSizes() {
  T a = narrow<T>({3, 1}), b = narrow<T>({4, -2}), s;
  Real<T> c;
  CHECK(pick<T>(cublasSrotg, cublasDrotg, cublasCrotg,
                cublasZrotg)(handle, &a, &b, &c, &s));
  report.add("rotg", digest<T>({a, narrow<T>(c), s}));
  if constexpr (!isComplex<T>) {
    T d1 = 4, d2 = 2, x1 = 3, y1 = 1, rotation[5] = {};
    CHECK(pick<T>(cublasSrotmg, cublasDrotmg)(handle, &d1, &d2, &x1, &y1,
                                              rotation));
    report.add("rotmg",
               digest<T>({d1, d2, x1, rotation[0], rotation[2], rotation[3]}));
  }
  for (auto triangle : {lower, upper}) {
    Buffer<T> from(numbers<T>(size, 1)), full(size), packed(size);
    CHECK(pick<T>(cublasStpttr, cublasDtpttr, cublasCtpttr,
                  cublasZtpttr)(handle, triangle, n, from, full, lda));
    CHECK(pick<T>(cublasStrttp, cublasDtrttp, cublasCtrttp,
                  cublasZtrttp)(handle, triangle, n, from, lda, packed));
    report.add("tpttr", full);
    report.add("trttp", packed);
  }
}

template <class T> void checkAll() {
  Routines<T, int>().run();
  Routines<T, int64_t>().run();
  withoutSizes<T>();
}

int main() {
  CHECK(cublasCreate(&handle));
  checkAll<float>();
  checkAll<double>();
  checkAll<cuComplex>();
  checkAll<cuDoubleComplex>();
  CHECK(cublasDestroy(handle));
}
