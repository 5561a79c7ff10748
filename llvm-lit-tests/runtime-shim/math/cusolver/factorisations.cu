// Checks the LU, Cholesky and QR factorisations by multiplying them out.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcusolver
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/factorisations.out %t.out
#include "../Inputs/solver.h"

constexpr int m = 6, n = 4;

template <class T> void factorLU(bool pivoting) {
  Matrix a0 = pivoting ? general<T>(n, n, 1) : definite<T>(n, 1),
         b0 = general<T>(n, 2, 2);
  Device<T> a(a0), wideA(a0);
  Buffer<int> all(n);
  Buffer<int64_t> wideAll(n);
  int *pivots = pivoting ? all.ptr : nullptr;
  int64_t *widePivots = pivoting ? wideAll.ptr : nullptr;
  auto type = typeOf<T>;
  Work<T> w, x;
  CHECK(DN(getrf_bufferSize)(h, n, n, a, a.ld, &w.length));
  CHECK(DN(getrf)(h, n, n, a, a.ld, w.device(), pivots, w.info));
  CHECK(cusolverDnXgetrf_bufferSize(h, params, n, n, type, wideA, a.ld, type,
                                    X_SIZES(x)));
  CHECK(cusolverDnXgetrf(h, params, n, n, type, wideA, a.ld, widePivots, type,
                         X_WORK(x), x.info));
  reportNumbers("pivots", all);
  reportNumbers("64-bit pivots", wideAll);
  expect<T>("Xgetrf", wideA.get(), a.get());
  for (auto op : {opN, opH<T>}) {
    Device<T> b(b0), wideB(b0);
    Work<T> solve, wideSolve;
    CHECK(DN(getrs)(h, op, n, 2, a, a.ld, pivots, b, b.ld, solve.info));
    CHECK(cusolverDnXgetrs(h, params, op, n, 2, type, wideA, a.ld, widePivots,
                           type, wideB, b.ld, wideSolve.info));
    expect<T>("getrs", (op ? adjoint(a0) : a0) * b.get(), b0);
    expect<T>("Xgetrs", wideB.get(), b.get());
  }
  if (!pivoting)
    return;
  Device<T> swapped(a0);
  CHECK(DN(laswp)(h, n, swapped, swapped.ld, 1, n, pivots, 1));
  Matrix l = lowerPart(a.get());
  for (int i = 0; i < n; i++)
    l(i, i) = 1;
  expect<T>("laswp", l * upperPart(a.get()), swapped.get());
}

template <class T> void cholesky() {
  Matrix a0 = definite<T>(n, 1), a1 = definite<T>(n, 3),
         b0 = general<T>(n, 1, 2);
  Device<T> a(a0), wideA(a0), b(b0), wideB(b0);
  auto type = typeOf<T>;
  Work<T> w[7];
  CHECK(DN(potrf_bufferSize)(h, lower, n, a, a.ld, &w[0].length));
  CHECK(DN(potrf)(h, lower, n, a, a.ld, w[0].device(), w[0].length, w[0].info));
  Matrix l = lowerPart(a.get());
  expect<T>("potrf", l * adjoint(l), a0);
  CHECK(DN(potrs)(h, lower, n, 1, a, a.ld, b, b.ld, w[1].info));
  expect<T>("potrs", a0 * b.get(), b0);
  CHECK(DN(potri_bufferSize)(h, lower, n, a, a.ld, &w[2].length));
  CHECK(DN(potri)(h, lower, n, a, a.ld, w[2].device(), w[2].length, w[2].info));

  CHECK(cusolverDnXpotrf_bufferSize(h, params, upper, n, type, wideA, a.ld,
                                    type, X_SIZES(w[3])));
  CHECK(cusolverDnXpotrf(h, params, upper, n, type, wideA, a.ld, type,
                         X_WORK(w[3]), w[3].info));
  CHECK(cusolverDnXpotrs(h, params, upper, n, 1, type, wideA, a.ld, type, wideB,
                         b.ld, w[4].info));
  expect<T>("Xpotrf and Xpotrs", wideB.get(), b.get());
  auto nonUnit = CUBLAS_DIAG_NON_UNIT;
  CHECK(cusolverDnXtrtri_bufferSize(h, upper, nonUnit, n, type, wideA, a.ld,
                                    X_SIZES(w[5])));
  CHECK(cusolverDnXtrtri(h, upper, nonUnit, n, type, wideA, a.ld, X_WORK(w[5]),
                         w[5].info));
  expect<T>("Xtrtri", upperPart(wideA.get()) * adjoint(l), identity(n));
  CHECK(DN(lauum_bufferSize)(h, upper, n, wideA, a.ld, &w[6].length));
  CHECK(DN(lauum)(h, upper, n, wideA, a.ld, w[6].device(), w[6].length,
                  w[6].info));
  expect<T>("potri and lauum", adjoint(upperPart(wideA.get())),
            lowerPart(a.get()));

  Device<T> as({a0, a1}), bs({b0, b0});
  Buffer<T *> aList(listOf(as, as.stride, 2)), bList(listOf(bs, bs.stride, 2));
  Buffer<int> infos(std::vector{7, 7});
  Work<T> solve;
  CHECK(DN(potrfBatched)(h, upper, n, aList, as.ld, infos, 2));
  CHECK(DN(potrsBatched)(h, upper, n, 1, aList, as.ld, bList, bs.ld, solve.info,
                         2));
  reportNumbers("potrfBatched", infos);
  expect<T>("potrsBatched", a0 * bs.get(0), a1 * bs.get(1));
}

template <class T> void factorQR() {
  Matrix a0 = general<T>(m, n, 1);
  Device<T> a(a0), wideA(a0), c(a0);
  Buffer<T> tau(n), wideTau(n);
  auto type = typeOf<T>;
  auto left = CUBLAS_SIDE_LEFT;
  Work<T> w[4];
  CHECK(DN(geqrf_bufferSize)(h, m, n, a, a.ld, &w[0].length));
  CHECK(
      DN(geqrf)(h, m, n, a, a.ld, tau, w[0].device(), w[0].length, w[0].info));
  CHECK(cusolverDnXgeqrf_bufferSize(h, params, m, n, type, wideA, a.ld, type,
                                    wideTau, type, X_SIZES(w[1])));
  CHECK(cusolverDnXgeqrf(h, params, m, n, type, wideA, a.ld, type, wideTau,
                         type, X_WORK(w[1]), w[1].info));
  expect<T>("Xgeqrf", wideA.get(), a.get());
  Matrix r = upperPart(a.corner(n, n));
  CHECK(NAMED(ormqr_bufferSize, unmqr_bufferSize)(
      h, left, opH<T>, m, n, n, a, a.ld, tau, c, c.ld, &w[2].length));
  CHECK(NAMED(ormqr, unmqr)(h, left, opH<T>, m, n, n, a, a.ld, tau, c, c.ld,
                            w[2].device(), w[2].length, w[2].info));
  expect<T>("ormqr", c.get(), upperPart(a.get()));
  CHECK(NAMED(orgqr_bufferSize, ungqr_bufferSize)(h, m, n, n, a, a.ld, tau,
                                                  &w[3].length));
  CHECK(NAMED(orgqr, ungqr)(h, m, n, n, a, a.ld, tau, w[3].device(),
                            w[3].length, w[3].info));
  expect<T>("geqrf and orgqr", a.get() * r, a0);
}

// Bunch and Kaufman's pivots need a block of two here.
template <class T> void indefinite() {
  Device<T> a(tabulate(
      n, n, [](int i, int j) { return i == j ? 0.125 * i : 1.0 + i * j; }));
  Buffer<int> pivots(n);
  Work<T> w;
  CHECK(DN(sytrf_bufferSize)(h, n, a, a.ld, &w.length));
  CHECK(DN(sytrf)(h, lower, n, a, a.ld, pivots, w.device(), w.length, w.info));
  reportNumbers("sytrf's pivots", pivots);
  report.add("sytrf", digest(Device<T>::pack({lowerPart(a.get())})));
}

// A matrix with no factorisation is no failure of the call.
template <class T> void singular() {
  Matrix a0 = identity(n);
  a0(2, 2) = 0;
  Device<T> a(a0), b(a0), c(a0);
  Buffer<int> infos(3), pivots(n);
  Buffer<int64_t> widePivots(n);
  auto type = typeOf<T>;
  Work<T> w[3];
  CHECK(DN(getrf_bufferSize)(h, n, n, a, a.ld, &w[0].length));
  CHECK(DN(getrf)(h, n, n, a, a.ld, w[0].device(), pivots, infos));
  CHECK(cusolverDnXgetrf_bufferSize(h, params, n, n, type, b, b.ld, type,
                                    X_SIZES(w[1])));
  CHECK(cusolverDnXgetrf(h, params, n, n, type, b, b.ld, widePivots, type,
                         X_WORK(w[1]), infos + 1));
  CHECK(DN(potrf_bufferSize)(h, lower, n, c, c.ld, &w[2].length));
  CHECK(DN(potrf)(h, lower, n, c, c.ld, w[2].device(), w[2].length, infos + 2));
  reportNumbers("singular", infos);
  for (Work<T> &each : w)
    CHECK(cudaMemset(each.info, 0, sizeof(int)));
}

// Large enough for the blocked algorithms, which need their workspace.
void large() {
  using T = double;
  const int size = 72;
  Matrix a0 = general<T>(size, size, 1), b0 = general<T>(size, 3, 2);
  Device<T> a(a0), b(b0), q(a0);
  Buffer<int64_t> pivots(size);
  Buffer<T> tau(size);
  auto type = typeOf<T>;
  Work<T> w[3];
  CHECK(cusolverDnXgetrf_bufferSize(h, params, size, size, type, a, a.ld, type,
                                    X_SIZES(w[0])));
  CHECK(cusolverDnXgetrf(h, params, size, size, type, a, a.ld, pivots, type,
                         X_WORK(w[0]), w[0].info));
  CHECK(cusolverDnXgetrs(h, params, opN, size, 3, type, a, a.ld, pivots, type,
                         b, b.ld, w[1].info));
  expect<T>("large LU", a0 * b.get(), b0);
  CHECK(cusolverDnDgeqrf_bufferSize(h, size, size, q, q.ld, &w[2].length));
  CHECK(cusolverDnDgeqrf(h, size, size, q, q.ld, tau, w[2].device(),
                         w[2].length, w[2].info));
  Matrix r = upperPart(q.get());
  expect<T>("large QR", adjoint(r) * r, adjoint(a0) * a0);
}

int main() {
  inEachPrecision([](auto zero) {
    using T = decltype(zero);
    factorLU<T>(true);
    factorLU<T>(false);
    cholesky<T>();
    factorQR<T>();
    indefinite<T>();
    singular<T>();
    if (std::is_same_v<T, double>)
      large();
  });
}
