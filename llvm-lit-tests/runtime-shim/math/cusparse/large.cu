// Checks long rows, unsorted columns and large blocks against the host.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcusparse
// RUN: %run-with-libraries %t | FileCheck %s --implicit-check-not=WRONG
// CHECK-COUNT-16: ok
#include "Inputs/sparse.h"

#include <algorithm>
#include <map>

constexpr int n = 600;
constexpr auto f64 = CUDA_R_64F;
const double one = 1, none = 0;
using Rows = std::vector<std::map<int, double>>;

// A dominant diagonal, one full row, and a few other entries in each row.
Rows makeRows() {
  Rows rows(n);
  std::vector<int> places = pattern<int>(n * n, 1, 0, 99);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (i == j || i == n - 7 || places[i * n + j] == 0)
        rows[i][j] = i == j ? 2048 : (i + j) % 5 + 1;
  return rows;
}
const Rows rows = makeRows();

template <class Index> struct Entries {
  std::vector<Index> offsets{0}, rowOf, columnOf;
  std::vector<double> valueOf;

  Entries(const Rows &from, bool reversed) {
    for (int i = 0; i < n; i++) {
      std::vector<std::pair<int, double>> row(from[i].begin(), from[i].end());
      if (reversed)
        std::reverse(row.begin(), row.end());
      for (auto [j, value] : row)
        rowOf.push_back(i), columnOf.push_back(j), valueOf.push_back(value);
      offsets.push_back(rowOf.size());
    }
  }
};

template <class Index> struct OnDevice : Entries<Index> {
  Buffer<Index> major, columns{this->columnOf};
  Buffer<double> values{this->valueOf};
  cusparseSpMatDescr_t descr;

  OnDevice(cusparseFormat_t format, bool reversed)
      : Entries<Index>(rows, reversed),
        major(format == csr ? this->offsets : this->rowOf) {
    auto index = sizeof(Index) == 4 ? i32 : i64;
    if (format == csr)
      CHECK(cusparseCreateCsr(&descr, n, n, values.size, major, columns, values,
                              index, index, zeroBased, f64));
    else
      CHECK(cusparseCreateCoo(&descr, n, n, values.size, major, columns, values,
                              index, zeroBased, f64));
  }
};

// Whether the matrix, or its lower triangle, times `scale` takes x to y.
void expectProduct(const char *label, bool lowerOnly, double scale,
                   const std::vector<double> &x, const std::vector<double> &y) {
  bool close = true;
  for (int i = 0; i < n; i++) {
    double sum = 0;
    for (auto [j, value] : rows[i])
      sum += lowerOnly && j > i ? 0 : scale * value * x[j];
    close &= fabs(sum - y[i]) < 1e-9;
  }
  printf("%s: %s\n", label, close ? "ok" : "WRONG");
}

void multiply(const char *label, cusparseFormat_t format, bool prepare) {
  OnDevice<int> a(format, /*reversed=*/true);
  Vector<double> x(n), y(n);
  // With a beta of 0, not even a NaN in y counts.
  CHECK(cudaMemset(y, 0xff, n * sizeof(double)));
  auto call = [&](auto function, auto last) {
    CHECK(function(h, opN, &one, a.descr, x.descr, &none, y.descr, f64,
                   CUSPARSE_SPMV_ALG_DEFAULT, last));
  };
  size_t bytes;
  call(cusparseSpMV_bufferSize, &bytes);
  Workspace buffer(bytes);
  if (prepare)
    call(cusparseSpMV_preprocess, buffer.ptr);
  call(cusparseSpMV, buffer.ptr);
  expectProduct(label, false, 1, x.read(), y.read());
}

template <class Index>
void solve(const char *label, cusparseFormat_t format, bool reversed,
           bool update) {
  OnDevice<Index> a(format, reversed);
  Vector<double> x(n), y(n);
  cusparseSpSVDescr_t plan;
  CHECK(cusparseSpSV_createDescr(&plan));
  auto call = [&](auto function, auto... last) {
    CHECK(function(h, opN, &one, a.descr, x.descr, y.descr, f64,
                   CUSPARSE_SPSV_ALG_DEFAULT, plan, last...));
  };
  size_t bytes;
  call(cusparseSpSV_bufferSize, &bytes);
  Workspace buffer(bytes);
  call(cusparseSpSV_analysis, buffer.ptr);
  for (double &value : a.valueOf)
    value *= 3;
  Buffer<double> tripled(a.valueOf);
  if (update)
    CHECK(cusparseSpSV_updateMatrix(h, plan, tripled,
                                    CUSPARSE_SPSV_UPDATE_GENERAL));
  call(cusparseSpSV_solve);
  expectProduct(label, true, update ? 3 : 1, y.read(), x.read());
}

void square(const char *label, bool reversed) {
  Rows product(n);
  for (int i = 0; i < n; i++)
    for (auto [k, left] : rows[i])
      for (auto [j, right] : rows[k])
        product[i][j] += left * right;
  Entries<int> expected(product, false);

  OnDevice<int> a(csr, reversed);
  cusparseSpMatDescr_t c;
  cusparseSpGEMMDescr_t plan;
  CHECK(cusparseCreateCsr(&c, n, n, 0, nullptr, nullptr, nullptr, i32, i32,
                          zeroBased, f64));
  CHECK(cusparseSpGEMM_createDescr(&plan));
  auto call = [&](auto function, auto... last) {
    CHECK(function(h, opN, opN, &one, a.descr, a.descr, &none, c, f64,
                   CUSPARSE_SPGEMM_DEFAULT, plan, last...));
  };
  size_t bytes;
  call(cusparseSpGEMM_workEstimation, &bytes, nullptr);
  Workspace first(bytes);
  call(cusparseSpGEMM_workEstimation, &bytes, first.ptr);
  call(cusparseSpGEMM_compute, &bytes, nullptr);
  Workspace second(bytes);
  call(cusparseSpGEMM_compute, &bytes, second.ptr);
  int64_t height, width, nnz;
  CHECK(cusparseSpMatGetSize(c, &height, &width, &nnz));
  Buffer<int> offsets(n + 1), columns(nnz);
  Buffer<double> values(nnz);
  CHECK(cusparseCsrSetPointers(c, offsets, columns, values));
  call(cusparseSpGEMM_copy);
  bool equal = offsets.read() == expected.offsets &&
               columns.read() == expected.columnOf &&
               values.read() == expected.valueOf;
  printf("%s: %s\n", label, equal ? "ok" : "WRONG");
}

void sample() {
  OnDevice<int> c(csr, /*reversed=*/false);
  CHECK(cudaMemset(c.values, 0xff, c.values.size * sizeof(double)));
  Dense<double> a(n, 1, byColumn), b(1, n, byRow);
  CHECK(cusparseSDDMM(h, opN, opN, &one, a.descr, b.descr, &none, c.descr, f64,
                      CUSPARSE_SDDMM_ALG_DEFAULT, nullptr));
  std::vector<double> left = a.read(), right = b.read(), expected;
  for (size_t k = 0; k < c.values.size; k++)
    expected.push_back(left[c.rowOf[k]] * right[c.columnOf[k]]);
  printf("SDDMM over NaNs: %s\n", c.values.read() == expected ? "ok" : "WRONG");
}

// rocSPARSE has special kernels for float blocks of some sizes.
void blockProducts(int block) {
  Sparse<float> a(3, 3, banded, 0, block);
  const float unit = 1;
  Vector<float> x(3 * block), y(3 * block);
  std::vector<float> values = a.values.read(), factors = x.read(),
                     product(y.size);
  for (size_t k = 0; k < values.size(); k++) {
    int entry = k / (block * block);
    product[a.host.rows[entry] * block + k / block % block] +=
        values[k] * factors[a.host.columns[entry] * block + k % block];
  }
  auto expect = [&](const char *label) {
    printf("%s %d: %s\n", label, block, y.read() == product ? "ok" : "WRONG");
  };
  auto direction = CUSPARSE_DIRECTION_ROW;
  CHECK(cudaMemset(y, 0xff, y.size * sizeof(float)));
  CHECK(cusparseSpMV(h, opN, &unit, a.as(bsr), x.descr, &zero<float>, y.descr,
                     CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, nullptr));
  expect("SpMV BSR over NaNs");
  CHECK(cudaMemset(y, 0xff, y.size * sizeof(float)));
  CHECK(cusparseSbsrmv(h, direction, opN, 3, 3, a.nnz, &unit, general(),
                       a.values, a.offsets, a.columns, block, x, &zero<float>,
                       y));
  expect("bsrmv over NaNs");

  // Only the first of these is part of the mask.
  Buffer<int> mask(std::vector{0, 1, 2});
  CHECK(cusparseSbsrxmv(h, direction, opN, 1, 3, 3, a.nnz, &unit, general(),
                        a.values, mask, a.offsets, a.offsets + 1, a.columns,
                        block, x, &unit, y));
  for (int i = 0; i < block; i++)
    product[i] *= 2;
  expect("bsrxmv");
}

int main() {
  CHECK(cusparseCreate(&h));
  multiply("SpMV CSR", csr, false);
  multiply("SpMV CSR, preprocessed", csr, true);
  multiply("SpMV COO", coo, false);
  solve<int>("SpSV, sorted", csr, false, false);
  solve<int>("SpSV, unsorted", csr, true, false);
  solve<int64_t>("SpSV, unsorted and updated", csr, true, true);
  solve<int>("SpSV COO, unsorted", coo, true, false);
  square("SpGEMM, sorted", false);
  square("SpGEMM, unsorted", true);
  sample();
  blockProducts(5);
  blockProducts(8);
}
