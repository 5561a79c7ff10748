// Checks the products, solves and factorisations that have a name for each precision.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcusparse
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/typed.out %t.out
#include "Inputs/sparse.h"

constexpr auto rowBlocks = CUSPARSE_DIRECTION_ROW,
               columnBlocks = CUSPARSE_DIRECTION_COLUMN;
constexpr auto policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;

// rocSPARSE has a kernel for each of several block sizes.
template <class T>
void blockProducts(int block, cusparseDirection_t direction, int base) {
  std::string size = " " + std::to_string(block);
  Sparse<T> a(5, 4, scattered, base, block);
  Vector<T> x(4 * block), y(5 * block, 2);
  CHECK(TYPED(bsrmv)(h, direction, opN, 5, 4, a.nnz, &alpha<T>, general(base),
                     a.values, a.offsets, a.columns, block, x, &beta<T>, y));
  report.add("bsrmv" + size, y);
  Buffer<int> mask(std::vector{base, base + 1, base + 3});
  CHECK(TYPED(bsrxmv)(h, direction, opN, 3, 5, 4, a.nnz, &alpha<T>,
                      general(base), a.values, mask, a.offsets, a.offsets + 1,
                      a.columns, block, x, &beta<T>, y));
  report.add("bsrxmv" + size, y);
  Vector<T> b(4 * block * 3), c(5 * block * 3, 2);
  CHECK(TYPED(bsrmm)(h, direction, opN, opN, 5, 3, 4, a.nnz, &alpha<T>,
                     general(base), a.values, a.offsets, a.columns, block, b,
                     4 * block, &beta<T>, c, 5 * block));
  report.add("bsrmm" + size, c);
}

template <class T> void otherProducts() {
  Vector<T> a(5 * 6), x(2, 2), y(4, 3);
  Buffer<int> indices(std::vector{1, 4});
  int bytes;
  CHECK(TYPED(gemvi_bufferSize)(h, opN, 4, 6, 2, &bytes));
  CHECK(TYPED(gemvi)(h, opN, 4, 6, &alpha<T>, a, 5, 2, x, indices, &beta<T>, y,
                     zeroBased, Workspace(bytes)));
  report.add("gemvi", y);
}

template <class T> void sum() {
  Sparse<T> a(6, 6), b(6, 6, banded);
  cusparseMatDescr_t d = general();
  Buffer<int> offsets(7);
  auto call = [&](auto function, T *values, int *columns, auto last) {
    CHECK(function(h, 6, 6, &alpha<T>, d, a.nnz, a.values, a.offsets, a.columns,
                   &beta<T>, d, b.nnz, b.values, b.offsets, b.columns, d,
                   values, offsets, columns, last));
  };
  size_t bytes;
  call(TYPED(csrgeam2_bufferSizeExt), nullptr, nullptr, &bytes);
  Workspace buffer(bytes);
  int nnz;
  CHECK(cusparseXcsrgeam2Nnz(h, 6, 6, d, a.nnz, a.offsets, a.columns, d, b.nnz,
                             b.offsets, b.columns, d, offsets, &nnz, buffer));
  Buffer<int> columns(nnz);
  Buffer<T> values(nnz);
  call(TYPED(csrgeam2), values, columns, buffer.ptr);
  addAll("csrgeam2", offsets, columns, values);
}

template <class Query, class Info>
void addPivot(const char *label, Query query, Info info) {
  int position = -5, status = query(h, info, &position);
  report.add(label, std::to_string(status) + "@" + std::to_string(position));
}

template <class T> void blockSolves() {
  Sparse<T> a(3, 3, banded, 0, 2);
  a.makeDefinite();
  cusparseMatDescr_t d = general();
  Vector<T> b(12), x(6), many(12);
  int bytes;
  bsrsv2Info_t one;
  CHECK(cusparseCreateBsrsv2Info(&one));
  CHECK(TYPED(bsrsv2_bufferSize)(h, rowBlocks, opN, 3, a.nnz, d, a.values,
                                 a.offsets, a.columns, 2, one, &bytes));
  Workspace buffer(bytes);
  CHECK(TYPED(bsrsv2_analysis)(h, rowBlocks, opN, 3, a.nnz, d, a.values,
                               a.offsets, a.columns, 2, one, policy, buffer));
  const T large = narrow<T>(100);
  CHECK(TYPED(bsrsv2_solve)(h, rowBlocks, opN, 3, a.nnz, &large, d, a.values,
                            a.offsets, a.columns, 2, one, b, x, policy,
                            buffer));
  report.add("bsrsv2", x);
  addPivot("bsrsv2", cusparseXbsrsv2_zeroPivot, one);
  CHECK(cusparseDestroyBsrsv2Info(one));

  bsrsm2Info_t two;
  CHECK(cusparseSetMatFillMode(d, CUSPARSE_FILL_MODE_UPPER));
  CHECK(cusparseCreateBsrsm2Info(&two));
  CHECK(TYPED(bsrsm2_bufferSize)(h, rowBlocks, opN, opN, 3, 2, a.nnz, d,
                                 a.values, a.offsets, a.columns, 2, two,
                                 &bytes));
  Workspace other(bytes);
  CHECK(TYPED(bsrsm2_analysis)(h, rowBlocks, opN, opN, 3, 2, a.nnz, d, a.values,
                               a.offsets, a.columns, 2, two, policy, other));
  CHECK(TYPED(bsrsm2_solve)(h, rowBlocks, opN, opN, 3, 2, a.nnz, &large, d,
                            a.values, a.offsets, a.columns, 2, two, b, 6, many,
                            6, policy, other));
  report.add("bsrsm2", many);
  addPivot("bsrsm2", cusparseXbsrsm2_zeroPivot, two);
  CHECK(cusparseDestroyBsrsm2Info(two));
}

// Runs the three stages of a factorisation, which take `leading` first.
template <class Info, class Measure, class Analyse, class Factor,
          class... Leading>
void factor(Info info, Measure measure, Analyse analyse, Factor run,
            Leading... leading) {
  int bytes;
  CHECK(measure(h, leading..., info, &bytes));
  Workspace buffer(bytes);
  CHECK(analyse(h, leading..., info, policy, buffer));
  CHECK(run(h, leading..., info, policy, buffer));
}
#define STAGES(name)                                                           \
  TYPED(name##_bufferSize), TYPED(name##_analysis), TYPED(name)

template <class T>
void incompleteLU(const char *label, bool singular, bool boost) {
  Sparse<T> a(6, 6, banded, 1);
  a.makeDefinite();
  if (singular)
    CHECK(cudaMemset(a.values, 0, sizeof(T)));
  csrilu02Info_t info;
  CHECK(cusparseCreateCsrilu02Info(&info));
  double tolerance = 0.5;
  T replacement = narrow<T>(8);
  CHECK(TYPED(csrilu02_numericBoost)(h, info, boost, &tolerance, &replacement));
  factor(info, STAGES(csrilu02), 6, a.nnz, general(1), a.values.ptr,
         a.offsets.ptr, a.columns.ptr);
  if (singular == boost)
    report.add(label, a.values);
  if (!boost)
    addPivot(label, cusparseXcsrilu02_zeroPivot, info);
  CHECK(cusparseDestroyCsrilu02Info(info));
}

template <class T> void otherFactors() {
  Sparse<T> a(6, 6, banded), b(4, 4, banded, 0, 2), c(4, 4, banded, 0, 2);
  for (Sparse<T> *each : {&a, &b, &c})
    each->makeDefinite();
  csric02Info_t cholesky;
  CHECK(cusparseCreateCsric02Info(&cholesky));
  factor(cholesky, STAGES(csric02), 6, a.nnz, general(), a.values.ptr,
         a.offsets.ptr, a.columns.ptr);
  report.add("csric02", a.values);
  addPivot("csric02", cusparseXcsric02_zeroPivot, cholesky);
  CHECK(cusparseDestroyCsric02Info(cholesky));

  bsrilu02Info_t blockLU;
  CHECK(cusparseCreateBsrilu02Info(&blockLU));
  factor(blockLU, STAGES(bsrilu02), rowBlocks, 4, b.nnz, general(),
         b.values.ptr, b.offsets.ptr, b.columns.ptr, 2);
  report.add("bsrilu02", b.values);
  addPivot("bsrilu02", cusparseXbsrilu02_zeroPivot, blockLU);
  CHECK(cusparseDestroyBsrilu02Info(blockLU));

  // This one is for real numbers only.
  if (isComplex<T>)
    return;
  bsric02Info_t blockCholesky;
  CHECK(cusparseCreateBsric02Info(&blockCholesky));
  factor(blockCholesky, STAGES(bsric02), rowBlocks, 4, c.nnz, general(),
         c.values.ptr, c.offsets.ptr, c.columns.ptr, 2);
  report.add("bsric02", c.values);
  addPivot("bsric02", cusparseXbsric02_zeroPivot, blockCholesky);
  CHECK(cusparseDestroyBsric02Info(blockCholesky));
}

// The diagonals of two systems of size 8, interleaved or one after the other.
template <class T> struct Bands {
  bool interleaved;
  Buffer<T> farLow{band(-2)}, low{band(-1)}, main{band(0)}, high{band(1)},
      farHigh{band(2)}, x{numbers<T>(16, 7)};

  std::vector<T> band(int distance) const {
    std::vector<T> result = numbers<T>(16, distance + 3);
    for (int k = 0; k < 16; k++) {
      int column = (interleaved ? k / 2 : k % 8) + distance;
      if (column < 0 || column >= 8 || !distance)
        result[k] = narrow<T>(distance ? 0 : 9);
    }
    return result;
  }
};

template <class T> void bandedSolves() {
  size_t bytes;
  auto stacked = [&](const char *label, auto measure, auto solve) {
    Bands<T> s{false};
    CHECK(measure(h, 8, 2, s.low, s.main, s.high, s.x, 8, &bytes));
    CHECK(solve(h, 8, 2, s.low, s.main, s.high, s.x, 8, Workspace(bytes)));
    report.add(label, s.x);
  };
  stacked("gtsv2", TYPED(gtsv2_bufferSizeExt), TYPED(gtsv2));
  stacked("gtsv2_nopivot", TYPED(gtsv2_nopivot_bufferSizeExt),
          TYPED(gtsv2_nopivot));
  Bands<T> s{false};
  CHECK(TYPED(gtsv2StridedBatch_bufferSizeExt)(h, 8, s.low, s.main, s.high, s.x,
                                               2, 8, &bytes));
  CHECK(TYPED(gtsv2StridedBatch)(h, 8, s.low, s.main, s.high, s.x, 2, 8,
                                 Workspace(bytes)));
  report.add("gtsv2StridedBatch", s.x);
  for (int method : {0, 1, 2}) {
    Bands<T> t{true};
    CHECK(TYPED(gtsvInterleavedBatch_bufferSizeExt)(h, method, 8, t.low, t.main,
                                                    t.high, t.x, 2, &bytes));
    CHECK(TYPED(gtsvInterleavedBatch)(h, method, 8, t.low, t.main, t.high, t.x,
                                      2, Workspace(bytes)));
    report.add("gtsvInterleavedBatch " + std::to_string(method), t.x);
  }
  Bands<T> p{true};
  CHECK(TYPED(gpsvInterleavedBatch_bufferSizeExt)(
      h, 0, 8, p.farLow, p.low, p.main, p.high, p.farHigh, p.x, 2, &bytes));
  CHECK(TYPED(gpsvInterleavedBatch)(h, 0, 8, p.farLow, p.low, p.main, p.high,
                                    p.farHigh, p.x, 2, Workspace(bytes)));
  report.add("gpsvInterleavedBatch", p.x);
}

template <class T> void all() {
  for (int block : {2, 3, 4, 5, 10})
    blockProducts<T>(block, block % 2 ? columnBlocks : rowBlocks, block == 3);
  otherProducts<T>();
  sum<T>();
  blockSolves<T>();
  incompleteLU<T>("csrilu02", false, false);
  incompleteLU<T>("csrilu02, singular", true, false);
  incompleteLU<T>("csrilu02, boosted", true, true);
  otherFactors<T>();
  bandedSolves<T>();
}

int main() {
  CHECK(cusparseCreate(&h));
  all<float>();
  all<double>();
  all<cuComplex>();
  all<cuDoubleComplex>();
}
