// Checks the conversions and the sorts of the older API.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcusparse
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/formats.out %t.out
#include "Inputs/sparse.h"

constexpr auto direction = CUSPARSE_DIRECTION_COLUMN;

template <class T>
void transposition(const char *label, cusparseAction_t action,
                   cusparseIndexBase_t base) {
  Sparse<T> a(9, 7, scattered, base);
  Buffer<int> offsets(8), rows(a.nnz);
  Buffer<T> values(a.nnz);
  auto call = [&](auto function, auto last) {
    CHECK(function(h, 9, 7, a.nnz, a.values, a.offsets, a.columns, values,
                   offsets, rows, typeOf<T>(), action, base,
                   CUSPARSE_CSR2CSC_ALG1, last));
  };
  size_t bytes;
  call(cusparseCsr2cscEx2_bufferSize, &bytes);
  call(cusparseCsr2cscEx2, Workspace(bytes).ptr);
  addAll(label, offsets, rows, values);
}

template <class T> void counts() {
  std::vector<T> values = numbers<T>(5 * 4, 1);
  values[1] = values[7] = values[8] = zero<T>;
  Buffer<T> a(values);
  Buffer<int> perColumn(4);
  int total;
  CHECK(TYPED(nnz)(h, direction, 4, 4, general(), a, 5, perColumn, &total));
  report.add("nnz", perColumn);
  report.add("nnz", std::to_string(total));
}

// Room for the result of a conversion.
template <class T> struct Arrays {
  Buffer<int> offsets{20}, columns{200};
  Buffer<T> values{400};
  int nnz = 0;

  void add(const char *label) { addAll(label, offsets, columns, values); }
};

template <class T> void squareBlocks() {
  Sparse<T> a(9, 7);
  Arrays<T> blocks, back;
  cusparseMatDescr_t from = general(), to = general(1);
  CHECK(cusparseXcsr2bsrNnz(h, direction, 9, 7, from, a.offsets, a.columns, 2,
                            to, blocks.offsets, &blocks.nnz));
  CHECK(TYPED(csr2bsr)(h, direction, 9, 7, from, a.values, a.offsets, a.columns,
                       2, to, blocks.values, blocks.offsets, blocks.columns));
  blocks.add("csr2bsr");
  CHECK(TYPED(bsr2csr)(h, direction, 5, 4, to, blocks.values, blocks.offsets,
                       blocks.columns, 2, from, back.values, back.offsets,
                       back.columns));
  back.add("bsr2csr");
}

template <class T> void generalBlocks() {
  Sparse<T> a(6, 6);
  Arrays<T> b, transposed, reshaped, back;
  cusparseMatDescr_t d = general();
  int bytes;
  CHECK(TYPED(csr2gebsr_bufferSize)(h, direction, 6, 6, d, a.values, a.offsets,
                                    a.columns, 2, 3, &bytes));
  Workspace first(bytes);
  CHECK(cusparseXcsr2gebsrNnz(h, direction, 6, 6, d, a.offsets, a.columns, d,
                              b.offsets, 2, 3, &b.nnz, first));
  CHECK(TYPED(csr2gebsr)(h, direction, 6, 6, d, a.values, a.offsets, a.columns,
                         d, b.values, b.offsets, b.columns, 2, 3, first));
  b.add("csr2gebsr");

  CHECK(TYPED(gebsr2gebsc_bufferSize)(h, 3, 2, b.nnz, b.values, b.offsets,
                                      b.columns, 2, 3, &bytes));
  CHECK(TYPED(gebsr2gebsc)(h, 3, 2, b.nnz, b.values, b.offsets, b.columns, 2, 3,
                           transposed.values, transposed.columns,
                           transposed.offsets, CUSPARSE_ACTION_NUMERIC,
                           zeroBased, Workspace(bytes)));
  transposed.add("gebsr2gebsc");

  CHECK(TYPED(gebsr2gebsr_bufferSize)(h, direction, 3, 2, b.nnz, d, b.values,
                                      b.offsets, b.columns, 2, 3, 3, 2,
                                      &bytes));
  Workspace second(bytes);
  CHECK(cusparseXgebsr2gebsrNnz(h, direction, 3, 2, b.nnz, d, b.offsets,
                                b.columns, 2, 3, d, reshaped.offsets, 3, 2,
                                &reshaped.nnz, second));
  CHECK(TYPED(gebsr2gebsr)(h, direction, 3, 2, b.nnz, d, b.values, b.offsets,
                           b.columns, 2, 3, d, reshaped.values,
                           reshaped.offsets, reshaped.columns, 3, 2, second));
  reshaped.add("gebsr2gebsr");

  CHECK(TYPED(gebsr2csr)(h, direction, 3, 2, d, b.values, b.offsets, b.columns,
                         2, 3, d, back.values, back.offsets, back.columns));
  back.add("gebsr2csr");
}

void rowIndices() {
  Sparse<float> a(9, 7, scattered, 1);
  Buffer<int> offsets(10), rows(a.nnz);
  CHECK(cusparseXcoo2csr(h, a.rows, a.nnz, 9, offsets, oneBased));
  CHECK(cusparseXcsr2coo(h, a.offsets, a.nnz, 9, rows, oneBased));
  CHECK(offsets.read() != a.host.offsets || rows.read() != a.host.rows);
}

void sorts() {
  size_t bytes;
  for (auto sort : {cusparseXcoosortByRow, cusparseXcoosortByColumn}) {
    Buffer<int> rows(std::vector{2, 0, 2, 1, 0, 2}),
        columns(std::vector{3, 2, 0, 2, 1, 2}), order(6);
    CHECK(cusparseCreateIdentityPermutation(h, 6, order));
    CHECK(cusparseXcoosort_bufferSizeExt(h, 3, 4, 6, rows, columns, &bytes));
    CHECK(sort(h, 3, 4, 6, rows, columns, order, Workspace(bytes)));
    addAll(sort == cusparseXcoosortByRow ? "coosortByRow" : "coosortByColumn",
           rows, columns, order);
  }
  for (bool isCsr : {true, false}) {
    Buffer<int> offsets(std::vector{0, 3, 3, 6}),
        indices(std::vector{2, 0, 1, 1, 2, 0}), order(6);
    CHECK(cusparseCreateIdentityPermutation(h, 6, order));
    CHECK((isCsr ? cusparseXcsrsort_bufferSizeExt
                 : cusparseXcscsort_bufferSizeExt)(h, 3, 3, 6, offsets, indices,
                                                   &bytes));
    CHECK((isCsr ? cusparseXcsrsort : cusparseXcscsort)(
        h, 3, 3, 6, general(), offsets, indices, order, Workspace(bytes)));
    addAll(isCsr ? "csrsort" : "cscsort", indices, order);
  }
}

template <class T> void all() {
  transposition<T>("Csr2cscEx2", CUSPARSE_ACTION_NUMERIC, zeroBased);
  transposition<T>("Csr2cscEx2, symbolic", CUSPARSE_ACTION_SYMBOLIC, oneBased);
  counts<T>();
  squareBlocks<T>();
  generalBlocks<T>();
}

int main() {
  CHECK(cusparseCreate(&h));
  all<float>();
  all<double>();
  all<cuComplex>();
  all<cuDoubleComplex>();
  rowIndices();
  sorts();
}
