// Checks the factorisations of batches of small matrices.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcublas
// RUN: %run-with-libraries %t | grep -v 'On entry to' > %t.out
// RUN: diff %S/batches.out %t.out
// The filter is for NVIDIA's cuBLAS, which prints a line for a bad argument.
#include "../Inputs/matrix.h"

cublasHandle_t h;
constexpr int n = 4;

#define BLAS(name)                                                             \
  pick<T>(cublasS##name, cublasD##name, cublasC##name, cublasZ##name)

// Two matrices, and the list of their addresses.
template <class T> struct Pair : Device<T> {
  Buffer<T *> list{std::vector{this->ptr, this->ptr + this->stride}};
  Pair(const Matrix &first, const Matrix &second)
      : Device<T>({first, second}) {}
};

template <class T> void factorLU(bool pivoting) {
  Matrix a0 = pivoting ? general<T>(n, n, 1) : definite<T>(n, 1),
         a1 = definite<T>(n, 2), b0 = general<T>(n, 2, 3);
  Pair<T> a(a0, a1), inverse(a0, a0);
  Buffer<int> all(2 * n), infos(std::vector{7, 7});
  int *pivots = pivoting ? all.ptr : nullptr, info = 7;
  CHECK(BLAS(getrfBatched)(h, n, a.list, a.ld, pivots, infos, 2));
  reportNumbers("pivots", all);
  reportNumbers("getrf's infos", infos);
  for (auto op : {CUBLAS_OP_N, CUBLAS_OP_C}) {
    Pair<T> b(b0, b0);
    CHECK(BLAS(getrsBatched)(h, op, n, 2, a.list, a.ld, pivots, b.list, b.ld,
                             &info, 2));
    CHECK(info);
    expect<T>("getrs", (op ? adjoint(a0) : a0) * b.get(0), b0);
    expect<T>("getrs, second", a1 * b.get(1), b0);
  }
  CHECK(BLAS(getriBatched)(h, n, a.list, a.ld, pivots, inverse.list, inverse.ld,
                           infos, 2));
  expect<T>("getri", a0 * inverse.get(0), a1 * inverse.get(1));
}

template <class T> void singular() {
  Matrix good = general<T>(n, n, 1), bad = identity(n);
  bad(2, 2) = 0;
  Pair<T> a(good, bad), inverse(bad, bad);
  Buffer<int> pivots(2 * n), infos(2);
  CHECK(BLAS(matinvBatched)(h, n, a.list, a.ld, inverse.list, inverse.ld, infos,
                            2));
  expect<T>("matinv", a.get(0) * inverse.get(0), identity(n));
  reportNumbers("matinv of a singular matrix", infos);
  CHECK(BLAS(getrfBatched)(h, n, a.list, a.ld, pivots, infos, 2));
  reportNumbers("getrf of a singular matrix", infos);
}

template <class T> void leastSquares() {
  Matrix a0 = general<T>(6, n, 1), a1 = general<T>(6, n, 2),
         x = general<T>(n, 2, 3);
  Pair<T> a(a0, a1), tau(Matrix{n, 1}, Matrix{n, 1}), again(a0, a1),
      c(a0 * x, a1 * x);
  int info = 7;
  CHECK(BLAS(geqrfBatched)(h, 6, n, a.list, a.ld, tau.list, &info, 2));
  CHECK(info);
  Matrix product = upperPart(a.get(1)), packed = a.get(1), scalars = tau.get(1);
  for (int k = n - 1; k >= 0; k--) {
    auto v = [&](int i) { return i > k ? packed(i, k) : i == k; };
    product =
        tabulate(6, 6,
                 [&](int i, int j) {
                   return double(i == j) - scalars(k, 0) * v(i) * conj(v(j));
                 }) *
        product;
  }
  expect<T>("geqrf", product, a1);
  CHECK(BLAS(gelsBatched)(h, CUBLAS_OP_N, 6, n, 2, again.list, again.ld, c.list,
                          c.ld, &info, nullptr, 2));
  expect<T>("gels", c.corner(n, 2, 1), x);
}

template <class T> void checkAll() {
  factorLU<T>(true);
  factorLU<T>(false);
  singular<T>();
  leastSquares<T>();
}

void badArguments() {
  Pair<float> pair(identity(n), identity(n));
  Buffer<int> pivots(2 * n), infos(2);
  float **a = pair.list;
  int info = 7;
  auto opN = CUBLAS_OP_N;
#define BAD(...)                                                               \
  (STATUS(__VA_ARGS__), printf("  info %d\n", std::exchange(info, 7)))
  STATUS(cublasSgetrfBatched(h, -1, a, n, pivots, infos, 2));
  STATUS(cublasSgetrfBatched(h, n, a, 3, pivots, infos, 2));
  STATUS(cublasSgetriBatched(h, n, a, n, pivots, a, 3, infos, 2));
  STATUS(cublasSmatinvBatched(h, n, a, 3, a, n, infos, 2));
  BAD(cublasSgetrsBatched(h, cublasOperation_t(7), n, 1, a, n, pivots, a, n,
                          &info, 2));
  BAD(cublasSgetrsBatched(h, opN, -1, 1, a, n, pivots, a, n, &info, 2));
  BAD(cublasSgetrsBatched(h, opN, n, 1, a, 3, pivots, a, n, &info, 2));
  BAD(cublasSgetrsBatched(h, opN, n, 1, a, n, pivots, a, 3, &info, 2));
  BAD(cublasSgeqrfBatched(h, n, -1, a, n, a, &info, 2));
  BAD(cublasSgeqrfBatched(h, n, n, a, 3, a, &info, 2));
  BAD(cublasSgelsBatched(h, opN, n, n, 1, a, n, a, 3, &info, infos, 2));
  BAD(cublasSgelsBatched(h, opN, 2, n, 1, a, n, a, n, &info, infos, 2));
  BAD(cublasSgelsBatched(h, CUBLAS_OP_T, n, n, 1, a, n, a, n, &info, infos, 2));
}

int main() {
  CHECK(cublasCreate(&h));
  checkAll<float>();
  checkAll<double>();
  checkAll<cuComplex>();
  checkAll<cuDoubleComplex>();
  badArguments();
  CHECK(cublasDestroy(h));
}
