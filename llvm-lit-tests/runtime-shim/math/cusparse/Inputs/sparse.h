// Sparse matrices for the tests of cuSPARSE.
#pragma once

#include "../../Inputs/dense.h"

#include <cusparse.h>

inline cusparseHandle_t h;
constexpr auto opN = CUSPARSE_OPERATION_NON_TRANSPOSE;
constexpr auto opT = CUSPARSE_OPERATION_TRANSPOSE;
constexpr auto opC = CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
constexpr auto zeroBased = CUSPARSE_INDEX_BASE_ZERO;
constexpr auto oneBased = CUSPARSE_INDEX_BASE_ONE;
constexpr auto byRow = CUSPARSE_ORDER_ROW, byColumn = CUSPARSE_ORDER_COL;
constexpr auto i32 = CUSPARSE_INDEX_32I, i64 = CUSPARSE_INDEX_64I;

template <class T> cudaDataType typeOf() {
  return pick<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);
}
template <class T> const T alpha = narrow<T>({2, 1});
template <class T> const T beta = narrow<T>({-1, 2});
template <class T> const T zero = {};

// The function cusparse?NAME for the precision T.
#define TYPED(name)                                                            \
  pick<T>(cusparseS##name, cusparseD##name, cusparseC##name, cusparseZ##name)

struct Workspace : Buffer<char> {
  explicit Workspace(size_t bytes) : Buffer(bytes + 1) {}
};

// Which entries a matrix has: some, in no pattern; or those of a band, which
// include the diagonal.
enum Pattern { scattered, banded };

template <class Index> struct Structure {
  std::vector<Index> offsets, rows, columns;

  Structure(int height, int width, Pattern kind, int base) {
    std::vector<int> dice = pattern<int>(height * width, height + width, 0, 2);
    for (int i = 0; i < height; i++) {
      offsets.push_back(rows.size() + base);
      for (int j = 0; j < width; j++)
        if (kind == banded ? abs(i - j) <= 1 || abs(i - j) == 3
                           : i != 1 && dice[i * width + j] == 0)
          rows.push_back(i + base), columns.push_back(j + base);
    }
    offsets.push_back(rows.size() + base);
  }
};

// The arrays of CSR and COO; with blocks, those of BSR.
template <class T, class Index = int> struct Sparse {
  int m, n, base, block;
  Structure<Index> host;
  int nnz = host.rows.size();
  Buffer<Index> offsets{host.offsets}, rows{host.rows}, columns{host.columns};
  Buffer<T> values{numbers<T>(nnz * block * block, m)};

  Sparse(int m, int n, Pattern kind = scattered, int base = 0, int block = 1)
      : m(m), n(n), base(base), block(block), host(m, n, kind, base) {}

  // Makes the matrix Hermitian, and its diagonal dominant.
  void makeDefinite() {
    std::vector<T> all;
    for (int k = 0; k < nnz * block * block; k++) {
      int i =
          (host.rows[k / (block * block)] - base) * block + k / block % block;
      int j = (host.columns[k / (block * block)] - base) * block + k % block;
      all.push_back(
          narrow<T>(i == j ? 32 + i : Number(1 + (i + j) % 2, i > j ? 1 : -1)));
    }
    CHECK(cudaMemcpy(values, all.data(), all.size() * sizeof(T),
                     cudaMemcpyDefault));
  }

  // As CSC, the arrays hold the transpose.
  cusparseSpMatDescr_t as(cusparseFormat_t format,
                          cusparseOrder_t order = byRow) const {
    cusparseSpMatDescr_t result;
    auto index = sizeof(Index) == 4 ? i32 : i64;
    auto from = cusparseIndexBase_t(base);
    if (format == CUSPARSE_FORMAT_CSR)
      CHECK(cusparseCreateCsr(&result, m, n, nnz, offsets, columns, values,
                              index, index, from, typeOf<T>()));
    else if (format == CUSPARSE_FORMAT_CSC)
      CHECK(cusparseCreateCsc(&result, n, m, nnz, offsets, columns, values,
                              index, index, from, typeOf<T>()));
    else if (format == CUSPARSE_FORMAT_COO)
      CHECK(cusparseCreateCoo(&result, m, n, nnz, rows, columns, values, index,
                              from, typeOf<T>()));
    else
      CHECK(cusparseCreateBsr(&result, m, n, nnz, block, block, offsets,
                              columns, values, index, index, from, typeOf<T>(),
                              order));
    return result;
  }
};
constexpr auto csr = CUSPARSE_FORMAT_CSR, csc = CUSPARSE_FORMAT_CSC,
               coo = CUSPARSE_FORMAT_COO, bsr = CUSPARSE_FORMAT_BSR;

template <class T> struct Vector : Buffer<T> {
  cusparseDnVecDescr_t descr;

  explicit Vector(int size, u64 seed = 1) : Buffer<T>(numbers<T>(size, seed)) {
    CHECK(cusparseCreateDnVec(&descr, size, this->ptr, typeOf<T>()));
  }
  ~Vector() { CHECK(cusparseDestroyDnVec(descr)); }
};

// Has a gap after each row or column.
template <class T> struct Dense : Buffer<T> {
  cusparseDnMatDescr_t descr;

  Dense(int m, int n, cusparseOrder_t order, int count = 1)
      : Buffer<T>(numbers<T>((m + 1) * (n + 1) * count, m * n)) {
    CHECK(cusparseCreateDnMat(&descr, m, n, (order == byRow ? n : m) + 1,
                              this->ptr, typeOf<T>(), order));
    if (count > 1)
      CHECK(cusparseDnMatSetStridedBatch(descr, count, (m + 1) * (n + 1)));
  }
  ~Dense() { CHECK(cusparseDestroyDnMat(descr)); }
};

inline cusparseMatDescr_t general(int base = 0) {
  cusparseMatDescr_t result;
  CHECK(cusparseCreateMatDescr(&result));
  CHECK(cusparseSetMatIndexBase(result, cusparseIndexBase_t(base)));
  return result;
}

template <class... T>
void addAll(const char *label, const Buffer<T> &...buffers) {
  (report.add(label, buffers), ...);
}
