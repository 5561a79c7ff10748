// Checks eigenvalues and singular values, and their vectors by their definitions.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcusolver
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/spectra.out %t.out
#include "../Inputs/solver.h"

constexpr int m = 5, n = 4;
constexpr auto axEqualsLambdaBx = CUSOLVER_EIG_TYPE_1;

template <class T> struct Eigenproblem {
  // Only the lower triangles may be read.
  Matrix a0 = definite<T>(n, 1), b0;
  Device<T> a{lowerPart(a0)}, b{lowerPart(b0)};
  Buffer<Real<T>> values{n};
  Work<T> w;
  int found = n;
  static constexpr int ld = n + 1;

  explicit Eigenproblem(bool generalised = false)
      : b0(generalised ? definite<T>(n, 2) : identity(n)) {}

  void verify(const char *label) {
    Matrix x = a.corner(n, found);
    expect<T>(label, a0 * x, b0 * x * diagonal(values, found));
    expect<T>(label, adjoint(x) * b0 * x, identity(found));
    std::vector<Real<T>> all = values.read();
    report.add(label, digest(std::vector(all.begin(), all.begin() + found)));
  }
};

template <class T> void eigenvalues() {
  constexpr int ld = n + 1;
  auto type = typeOf<T>, real = typeOf<Real<T>>;
  Eigenproblem<T> p, q(true), x;
  CHECK(NAMED(syevd_bufferSize, heevd_bufferSize)(h, vectors, lower, n, p.a, ld,
                                                  p.values, &p.w.length));
  CHECK(NAMED(syevd, heevd)(h, vectors, lower, n, p.a, ld, p.values,
                            p.w.device(), p.w.length, p.w.info));
  p.verify("syevd");
  CHECK(NAMED(sygvd_bufferSize, hegvd_bufferSize)(h, axEqualsLambdaBx, vectors,
                                                  lower, n, q.a, ld, q.b, ld,
                                                  q.values, &q.w.length));
  CHECK(NAMED(sygvd, hegvd)(h, axEqualsLambdaBx, vectors, lower, n, q.a, ld,
                            q.b, ld, q.values, q.w.device(), q.w.length,
                            q.w.info));
  q.verify("sygvd");
  CHECK(cusolverDnXsyevd_bufferSize(h, params, vectors, lower, n, type, x.a, ld,
                                    real, x.values, type, X_SIZES(x.w)));
  CHECK(cusolverDnXsyevd(h, params, vectors, lower, n, type, x.a, ld, real,
                         x.values, type, X_WORK(x.w), x.w.info));
  x.verify("Xsyevd");
}

template <class T> void someEigenvalues() {
  constexpr int ld = n + 1;
  auto type = typeOf<T>, real = typeOf<Real<T>>;
  auto byIndex = CUSOLVER_EIG_RANGE_I, byValue = CUSOLVER_EIG_RANGE_V;
  Eigenproblem<T> p, q(true), x;
  CHECK(NAMED(syevdx_bufferSize,
              heevdx_bufferSize)(h, vectors, byIndex, lower, n, p.a, ld, 0, 0,
                                 2, 3, &p.found, p.values, &p.w.length));
  CHECK(NAMED(syevdx, heevdx)(h, vectors, byIndex, lower, n, p.a, ld, 0, 0, 2,
                              3, &p.found, p.values, p.w.device(), p.w.length,
                              p.w.info));
  p.verify("syevdx");
  CHECK(NAMED(sygvdx_bufferSize, hegvdx_bufferSize)(
      h, axEqualsLambdaBx, vectors, byIndex, lower, n, q.a, ld, q.b, ld, 0, 0,
      1, 3, &q.found, q.values, &q.w.length));
  CHECK(NAMED(sygvdx, hegvdx)(h, axEqualsLambdaBx, vectors, byIndex, lower, n,
                              q.a, ld, q.b, ld, 0, 0, 1, 3, &q.found, q.values,
                              q.w.device(), q.w.length, q.w.info));
  q.verify("sygvdx");
  Real<T> from = 4, to = 100;
  int64_t found;
  CHECK(cusolverDnXsyevdx_bufferSize(h, params, vectors, byValue, lower, n,
                                     type, x.a, ld, &from, &to, 0, 0, &found,
                                     real, x.values, type, X_SIZES(x.w)));
  CHECK(cusolverDnXsyevdx(h, params, vectors, byValue, lower, n, type, x.a, ld,
                          &from, &to, 0, 0, &found, real, x.values, type,
                          X_WORK(x.w), x.w.info));
  x.found = found;
  x.verify("Xsyevdx");
}

template <class T> void jacobi() {
  constexpr int ld = n + 1;
  syevjInfo_t options;
  CHECK(cusolverDnCreateSyevjInfo(&options));
  Eigenproblem<T> p, q(true);
  CHECK(NAMED(syevj_bufferSize, heevj_bufferSize)(
      h, vectors, lower, n, p.a, ld, p.values, &p.w.length, options));
  CHECK(NAMED(syevj, heevj)(h, vectors, lower, n, p.a, ld, p.values,
                            p.w.device(), p.w.length, p.w.info, options));
  p.verify("syevj");
  int sweeps = -1;
  double residual = -1;
  CHECK(cusolverDnXsyevjGetSweeps(h, options, &sweeps));
  CHECK(cusolverDnXsyevjGetResidual(h, options, &residual));
  CHECK(sweeps < 1 || sweeps > 10 || residual < 0 || residual > 1e-3);
  CHECK(NAMED(sygvj_bufferSize,
              hegvj_bufferSize)(h, axEqualsLambdaBx, vectors, lower, n, q.a, ld,
                                q.b, ld, q.values, &q.w.length, options));
  CHECK(NAMED(sygvj, hegvj)(h, axEqualsLambdaBx, vectors, lower, n, q.a, ld,
                            q.b, ld, q.values, q.w.device(), q.w.length,
                            q.w.info, options));
  q.verify("sygvj");

  Matrix second = definite<T>(n, 3);
  Device<T> a({p.a0, second}), b({p.a0, second});
  Buffer<Real<T>> values(2 * n), again(2 * n);
  Buffer<int> infos(std::vector{7, 7, 7, 7});
  auto type = typeOf<T>, real = typeOf<Real<T>>;
  Work<T> w, x;
  CHECK(cusolverDnXsyevjSetSortEig(options, 1));
  CHECK(cusolverDnXsyevjSetTolerance(options, 0));
  CHECK(cusolverDnXsyevjSetMaxSweeps(options, 20));
  CHECK(NAMED(syevjBatched_bufferSize, heevjBatched_bufferSize)(
      h, vectors, upper, n, a, ld, values, &w.length, options, 2));
  CHECK(NAMED(syevjBatched, heevjBatched)(h, vectors, upper, n, a, ld, values,
                                          w.device(), w.length, infos, options,
                                          2));
  expect<T>("syevjBatched",
            a.get(1) * diagonal(values, n, n) * adjoint(a.get(1)), second);
  CHECK(cusolverDnXsyevBatched_bufferSize(h, params, vectors, upper, n, type, b,
                                          ld, real, again, type, X_SIZES(x),
                                          2));
  CHECK(cusolverDnXsyevBatched(h, params, vectors, upper, n, type, b, ld, real,
                               again, type, X_WORK(x), infos + 2, 2));
  expect<T>("XsyevBatched",
            b.get(1) * diagonal(values, n, n) * adjoint(b.get(1)), second);
  report.add("eigenvalues of a batch", again);
  reportNumbers("infos of batches", infos);
  CHECK(cudaMemset(w.info, 0, sizeof(int)));
  CHECK(cudaMemset(x.info, 0, sizeof(int)));
  CHECK(cusolverDnDestroySyevjInfo(options));
}

template <class T> struct Decomposition {
  int rows, columns, rank = std::min(rows, columns);
  Matrix a0 = general<T>(rows, columns, 1);
  Device<T> a{a0}, u{rows, rows}, v{columns, columns};
  Buffer<Real<T>> values{size_t(rank)};
  Work<T> w;

  void verify(const char *label, bool vIsAdjoint) {
    Matrix right =
        vIsAdjoint ? v.corner(rank, columns) : adjoint(v.corner(columns, rank));
    expect<T>(label, u.corner(rows, rank) * diagonal(values, rank) * right, a0);
    report.add(label, values);
  }
};

template <class T> void singularValues() {
  auto type = typeOf<T>, real = typeOf<Real<T>>;
  Decomposition<T> p{m, n}, x{m, n}, y{m, n};
  CHECK(DN(gesvd_bufferSize)(h, m, n, &p.w.length));
  CHECK(DN(gesvd)(h, 'A', 'A', m, n, p.a, p.a.ld, p.values, p.u, p.u.ld, p.v,
                  p.v.ld, p.w.device(), p.w.length, nullptr, p.w.info));
  p.verify("gesvd", true);
  expect<T>("all of U", p.u.get() * adjoint(p.u.get()), identity(m));
  CHECK(cusolverDnXgesvd_bufferSize(h, params, 'S', 'S', m, n, type, x.a,
                                    x.a.ld, real, x.values, type, x.u, x.u.ld,
                                    type, x.v, x.v.ld, type, X_SIZES(x.w)));
  CHECK(cusolverDnXgesvd(h, params, 'S', 'S', m, n, type, x.a, x.a.ld, real,
                         x.values, type, x.u, x.u.ld, type, x.v, x.v.ld, type,
                         X_WORK(x.w), x.w.info));
  x.verify("Xgesvd", true);
  double error = -1;
  CHECK(cusolverDnXgesvdp_bufferSize(h, params, vectors, 1, m, n, type, y.a,
                                     y.a.ld, real, y.values, type, y.u, y.u.ld,
                                     type, y.v, y.v.ld, type, X_SIZES(y.w)));
  CHECK(cusolverDnXgesvdp(h, params, vectors, 1, m, n, type, y.a, y.a.ld, real,
                          y.values, type, y.u, y.u.ld, type, y.v, y.v.ld, type,
                          X_WORK(y.w), y.w.info, &error));
  y.verify("Xgesvdp", false);
  CHECK(error != 0);
}

// With no vectors, their places may be null.
template <class T> void valuesAlone() {
  auto none = CUSOLVER_EIG_MODE_NOVECTOR;
  gesvdjInfo_t options;
  CHECK(cusolverDnCreateGesvdjInfo(&options));
  Decomposition<T> p{m, n}, q{m, n};
  CHECK(DN(gesvd_bufferSize)(h, m, n, &p.w.length));
  CHECK(DN(gesvd)(h, 'N', 'N', m, n, p.a, p.a.ld, p.values, nullptr, m, nullptr,
                  n, p.w.device(), p.w.length, nullptr, p.w.info));
  report.add("values alone", p.values);
  CHECK(DN(gesvdj_bufferSize)(h, none, 0, m, n, q.a, q.a.ld, q.values, q.u, m,
                              q.v, n, &q.w.length, options));
  CHECK(DN(gesvdj)(h, none, 0, m, n, q.a, q.a.ld, q.values, q.u, m, q.v, n,
                   q.w.device(), q.w.length, q.w.info, options));
  report.add("values alone", q.values);
  Eigenproblem<T> e;
  CHECK(NAMED(syevd_bufferSize, heevd_bufferSize)(h, none, lower, n, e.a, e.ld,
                                                  e.values, &e.w.length));
  CHECK(NAMED(syevd, heevd)(h, none, lower, n, e.a, e.ld, e.values,
                            e.w.device(), e.w.length, e.w.info));
  report.add("values alone", e.values);
  CHECK(cusolverDnDestroyGesvdjInfo(options));
}

template <class T> void singularValuesByJacobi() {
  gesvdjInfo_t options;
  CHECK(cusolverDnCreateGesvdjInfo(&options));
  CHECK(cusolverDnXgesvdjSetTolerance(options, 0));
  CHECK(cusolverDnXgesvdjSetMaxSweeps(options, 30));
  CHECK(cusolverDnXgesvdjSetSortEig(options, 1));
  for (int economy : {0, 1}) {
    Decomposition<T> p{economy ? n : m, economy ? m : n};
    CHECK(DN(gesvdj_bufferSize)(h, vectors, economy, p.rows, p.columns, p.a,
                                p.a.ld, p.values, p.u, p.u.ld, p.v, p.v.ld,
                                &p.w.length, options));
    CHECK(DN(gesvdj)(h, vectors, economy, p.rows, p.columns, p.a, p.a.ld,
                     p.values, p.u, p.u.ld, p.v, p.v.ld, p.w.device(),
                     p.w.length, p.w.info, options));
    p.verify(economy ? "gesvdj, wide" : "gesvdj", false);
  }
  int sweeps = -1;
  double residual = -1;
  CHECK(cusolverDnXgesvdjGetSweeps(h, options, &sweeps));
  CHECK(cusolverDnXgesvdjGetResidual(h, options, &residual));
  CHECK(sweeps < 1 || sweeps > 10 || residual < 0 || residual > 1e-3);

  Matrix second = general<T>(m, n, 3);
  Device<T> a({general<T>(m, n, 1), second}), u(m, m, 2), v(n, n, 2);
  Buffer<Real<T>> values(2 * n);
  Buffer<int> infos(std::vector{7, 7});
  Work<T> w;
  CHECK(DN(gesvdjBatched_bufferSize)(h, vectors, m, n, a, a.ld, values, u, u.ld,
                                     v, v.ld, &w.length, options, 2));
  CHECK(DN(gesvdjBatched)(h, vectors, m, n, a, a.ld, values, u, u.ld, v, v.ld,
                          w.device(), w.length, infos, options, 2));
  expect<T>("gesvdjBatched",
            u.corner(m, n, 1) * diagonal(values, n, n) * adjoint(v.get(1)),
            second);
  reportNumbers("gesvdjBatched", infos);
  CHECK(cudaMemset(w.info, 0, sizeof(int)));
  CHECK(cusolverDnDestroyGesvdjInfo(options));
}

template <class T> void reductions() {
  Matrix a0 = definite<T>(n, 1), g0 = general<T>(m, n, 2);
  Device<T> a(a0), c(identity(n)), g(g0);
  Buffer<Real<T>> d(n), e(n);
  Buffer<T> tau(n), tauP(n);
  auto banded = [&](bool symmetric) {
    Matrix result = diagonal(d, n), beside = diagonal(e, n);
    for (int i = 1; i < n; i++) {
      result(i - 1, i) = beside(i - 1, i - 1);
      result(i, i - 1) = symmetric ? result(i - 1, i) : 0;
    }
    return result;
  };
  auto left = CUBLAS_SIDE_LEFT;
  Work<T> w[6];
  CHECK(NAMED(sytrd_bufferSize, hetrd_bufferSize)(h, lower, n, a, a.ld, d, e,
                                                  tau, &w[0].length));
  CHECK(NAMED(sytrd, hetrd)(h, lower, n, a, a.ld, d, e, tau, w[0].device(),
                            w[0].length, w[0].info));
  CHECK(NAMED(ormtr_bufferSize, unmtr_bufferSize)(
      h, left, lower, opN, n, n, a, a.ld, tau, c, c.ld, &w[1].length));
  CHECK(NAMED(ormtr, unmtr)(h, left, lower, opN, n, n, a, a.ld, tau, c, c.ld,
                            w[1].device(), w[1].length, w[1].info));
  CHECK(NAMED(orgtr_bufferSize, ungtr_bufferSize)(h, lower, n, a, a.ld, tau,
                                                  &w[2].length));
  CHECK(NAMED(orgtr, ungtr)(h, lower, n, a, a.ld, tau, w[2].device(),
                            w[2].length, w[2].info));
  expect<T>("sytrd, ormtr and orgtr", c.get() * banded(true) * adjoint(a.get()),
            a0);

  CHECK(DN(gebrd_bufferSize)(h, m, n, &w[3].length));
  CHECK(DN(gebrd)(h, m, n, g, g.ld, d, e, tau, tauP, w[3].device(), w[3].length,
                  w[3].info));
  Device<T> p(g.corner(n, n));
  auto right = CUBLAS_SIDE_RIGHT;
  CHECK(NAMED(orgbr_bufferSize, ungbr_bufferSize)(h, left, m, n, n, g, g.ld,
                                                  tau, &w[4].length));
  CHECK(NAMED(orgbr, ungbr)(h, left, m, n, n, g, g.ld, tau, w[4].device(),
                            w[4].length, w[4].info));
  CHECK(NAMED(orgbr_bufferSize, ungbr_bufferSize)(h, right, n, n, m, p, p.ld,
                                                  tauP, &w[5].length));
  CHECK(NAMED(orgbr, ungbr)(h, right, n, n, m, p, p.ld, tauP, w[5].device(),
                            w[5].length, w[5].info));
  expect<T>("gebrd and orgbr", g.get() * banded(false) * p.get(), g0);
}

int main() {
  inEachPrecision([](auto zero) {
    using T = decltype(zero);
    eigenvalues<T>();
    someEigenvalues<T>();
    jacobi<T>();
    singularValues<T>();
    singularValuesByJacobi<T>();
    valuesAlone<T>();
    reductions<T>();
  });
}
