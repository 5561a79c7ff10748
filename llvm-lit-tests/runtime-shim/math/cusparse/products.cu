// Checks the generic API's operations with vectors and dense matrices.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcusparse
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/products.out %t.out
#include "Inputs/sparse.h"

template <class T> void vectorOperations() {
  Buffer<int> indices(std::vector{1, 3, 4, 8});
  Buffer<T> values(numbers<T>(4, 2));
  Vector<T> y(9);
  cusparseSpVecDescr_t x;
  CHECK(cusparseCreateSpVec(&x, 9, 4, indices, values, i32, oneBased,
                            typeOf<T>()));
  T dot;
  size_t bytes;
  auto op = isComplex<T> ? opC : opN;
  CHECK(cusparseSpVV_bufferSize(h, op, x, y.descr, &dot, typeOf<T>(), &bytes));
  CHECK(cusparseSpVV(h, op, x, y.descr, &dot, typeOf<T>(), Workspace(bytes)));
  report.add("SpVV", digest(std::vector{dot}));
  CHECK(cusparseAxpby(h, &alpha<T>, x, &beta<T>, y.descr));
  report.add("Axpby", y);
  if (!isComplex<T>) {
    CHECK(cusparseRot(h, &alpha<T>, &beta<T>, x, y.descr));
    addAll("Rot", values, y);
  }
  CHECK(cusparseGather(h, y.descr, x));
  report.add("Gather", values);
  Vector<T> other(9, 5);
  CHECK(cusparseScatter(h, x, other.descr));
  report.add("Scatter", other);
  CHECK(cusparseDestroySpVec(x));
}

template <class T>
void timesVector(const char *label, cusparseSpMatDescr_t a,
                 cusparseOperation_t op, int m, int n,
                 cusparseSpMVAlg_t algorithm = CUSPARSE_SPMV_ALG_DEFAULT,
                 bool prepare = false) {
  Vector<T> x(n), y(m, 2);
  auto call = [&](auto function, auto last) {
    CHECK(function(h, op, &alpha<T>, a, x.descr, &beta<T>, y.descr, typeOf<T>(),
                   algorithm, last));
  };
  size_t bytes;
  call(cusparseSpMV_bufferSize, &bytes);
  Workspace buffer(bytes);
  if (prepare)
    call(cusparseSpMV_preprocess, buffer.ptr);
  call(cusparseSpMV, buffer.ptr);
  report.add(label, y);
  CHECK(cusparseDestroySpMat(a));
}

template <class T> void vectorProducts() {
  auto adjoint = isComplex<T> ? opC : opT;
  Sparse<T> a(9, 7), blocks(3, 4, banded, 1, 2);
  Sparse<T, int64_t> wide(9, 7, scattered, 1);
  timesVector<T>("SpMV CSR", a.as(csr), opN, 9, 7);
  timesVector<T>("SpMV CSR, second algorithm", a.as(csr), opN, 9, 7,
                 CUSPARSE_SPMV_CSR_ALG2);
  timesVector<T>("SpMV CSR, preprocessed", a.as(csr), opN, 9, 7,
                 CUSPARSE_SPMV_CSR_ALG1, true);
  timesVector<T>("SpMV CSR, 64-bit and from 1", wide.as(csr), opN, 9, 7);
  timesVector<T>("SpMV CSR, transposed", a.as(csr), opT, 7, 9);
  timesVector<T>("SpMV CSR, adjoint", a.as(csr), adjoint, 7, 9);
  timesVector<T>("SpMV CSC", a.as(csc), opN, 7, 9);
  timesVector<T>("SpMV CSC, adjoint", a.as(csc), adjoint, 9, 7);
  timesVector<T>("SpMV COO", a.as(coo), opN, 9, 7);
  timesVector<T>("SpMV COO, second algorithm", a.as(coo), opN, 9, 7,
                 CUSPARSE_SPMV_COO_ALG2);
  timesVector<T>("SpMV COO, adjoint", a.as(coo), adjoint, 7, 9);
  timesVector<T>("SpMV BSR by rows", blocks.as(bsr, byRow), opN, 6, 8);
  timesVector<T>("SpMV BSR by columns", blocks.as(bsr, byColumn), opN, 6, 8);

  Buffer<int> offsets(4);
  cusparseSpMatDescr_t empty;
  CHECK(cusparseCreateCsr(&empty, 3, 5, 0, offsets, nullptr, nullptr, i32, i32,
                          zeroBased, typeOf<T>()));
  timesVector<T>("SpMV with no entries", empty, opN, 3, 5);
}

template <class T>
void timesMatrix(const char *label, cusparseSpMatDescr_t a,
                 cusparseOperation_t opA, cusparseOperation_t opB,
                 const Dense<T> &b, const Dense<T> &c) {
  auto call = [&](auto function, auto last) {
    CHECK(function(h, opA, opB, &alpha<T>, a, b.descr, &beta<T>, c.descr,
                   typeOf<T>(), CUSPARSE_SPMM_ALG_DEFAULT, last));
  };
  size_t bytes;
  call(cusparseSpMM_bufferSize, &bytes);
  Workspace buffer(bytes);
  call(cusparseSpMM_preprocess, buffer.ptr);
  call(cusparseSpMM, buffer.ptr);
  report.add(label, c);
  CHECK(cusparseDestroySpMat(a));
}

template <class T> void matrixProducts() {
  auto adjoint = isComplex<T> ? opC : opT;
  Sparse<T> a(9, 7), blocks(3, 4, banded, 0, 2);
  timesMatrix<T>("SpMM CSR by columns", a.as(csr), opN, opN, {7, 3, byColumn},
                 {9, 3, byColumn});
  timesMatrix<T>("SpMM CSR by rows", a.as(csr), opN, opN, {7, 3, byRow},
                 {9, 3, byRow});
  timesMatrix<T>("SpMM CSR, mixed orders", a.as(csr), opN, opN, {7, 3, byRow},
                 {9, 3, byColumn});
  timesMatrix<T>("SpMM CSR, adjoints", a.as(csr), adjoint, adjoint,
                 {3, 9, byColumn}, {7, 3, byColumn});
  timesMatrix<T>("SpMM CSC", a.as(csc), opN, opT, {3, 9, byColumn},
                 {7, 3, byColumn});
  timesMatrix<T>("SpMM COO", a.as(coo), opN, opN, {7, 3, byColumn},
                 {9, 3, byColumn});
  timesMatrix<T>("SpMM BSR", blocks.as(bsr), opN, opN, {8, 3, byRow},
                 {6, 3, byRow});

  Buffer<T> twoSets(numbers<T>(2 * a.nnz, 4));
  std::vector<int> indices = a.host.columns;
  indices.insert(indices.end(), a.host.columns.begin(), a.host.columns.end());
  Buffer<int> twice(indices);
  cusparseSpMatDescr_t batch = a.as(csr);
  CHECK(cusparseCsrSetPointers(batch, a.offsets, twice, twoSets));
  CHECK(cusparseCsrSetStridedBatch(batch, 2, 0, a.nnz));
  timesMatrix<T>("SpMM, batched", batch, opN, opN, {7, 3, byColumn, 2},
                 {9, 3, byColumn, 2});
}

template <class T>
void sampledProduct(cusparseOperation_t opB, cusparseOrder_t order) {
  Sparse<T> c(9, 7);
  Dense<T> a(9, 4, order), b(opB == opN ? 4 : 7, opB == opN ? 7 : 4, order);
  cusparseSpMatDescr_t result = c.as(csr);
  auto call = [&](auto function, auto last) {
    CHECK(function(h, opN, opB, &alpha<T>, a.descr, b.descr, &beta<T>, result,
                   typeOf<T>(), CUSPARSE_SDDMM_ALG_DEFAULT, last));
  };
  size_t bytes;
  call(cusparseSDDMM_bufferSize, &bytes);
  Workspace buffer(bytes);
  call(cusparseSDDMM_preprocess, buffer.ptr);
  call(cusparseSDDMM, buffer.ptr);
  report.add("SDDMM", c.values);
}

// Expands a matrix, and compresses the result again.
template <class T>
void roundTrip(const char *label, cusparseFormat_t format,
               cusparseOrder_t order) {
  Sparse<T> a(8, 8, scattered, 1), back(8, 8, scattered, 1);
  Dense<T> dense(8, 8, order);
  size_t bytes;
  auto expand = CUSPARSE_SPARSETODENSE_ALG_DEFAULT;
  CHECK(cusparseSparseToDense_bufferSize(h, a.as(format), dense.descr, expand,
                                         &bytes));
  CHECK(cusparseSparseToDense(h, a.as(format), dense.descr, expand,
                              Workspace(bytes)));

  for (int *each : std::vector<int *>{back.rows, back.columns})
    CHECK(cudaMemset(each, 0, a.nnz * sizeof(int)));
  CHECK(cudaMemset(back.values, 0, a.nnz * sizeof(T)));
  CHECK(cudaMemset(back.offsets, 0, 9 * sizeof(int)));
  back.nnz = 0;
  cusparseSpMatDescr_t result = back.as(format);
  auto compress = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
  CHECK(cusparseDenseToSparse_bufferSize(h, dense.descr, result, compress,
                                         &bytes));
  Workspace buffer(bytes);
  CHECK(
      cusparseDenseToSparse_analysis(h, dense.descr, result, compress, buffer));
  int64_t m, n, nnz;
  CHECK(cusparseSpMatGetSize(result, &m, &n, &nnz));
  CHECK(nnz != a.nnz);
  CHECK(
      cusparseDenseToSparse_convert(h, dense.descr, result, compress, buffer));
  addAll(label, format == coo ? back.rows : back.offsets, back.columns,
         back.values);
}

// Scalars on the device, a stream that does not block, and a graph of it.
void inAGraph() {
  Sparse<float> a(9, 9);
  Vector<float> x(9), y(9, 2);
  Buffer<float> scalars(std::vector{2.f, 1.f});
  cusparseSpMatDescr_t matrix = a.as(csr);
  cudaStream_t stream;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(cusparseSetStream(h, stream));
  CHECK(cusparseSetPointerMode(h, CUSPARSE_POINTER_MODE_DEVICE));
  auto call = [&](auto function, auto last) {
    CHECK(function(h, opN, scalars, matrix, x.descr, scalars + 1, y.descr,
                   CUDA_R_32F, CUSPARSE_SPMV_ALG_DEFAULT, last));
  };
  size_t bytes;
  call(cusparseSpMV_bufferSize, &bytes);
  Workspace buffer(bytes);
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  call(cusparseSpMV, buffer.ptr);
  CHECK(cudaStreamEndCapture(stream, &graph));
  CHECK(cudaGraphInstantiate(&executable, graph));
  for (int i = 0; i < 2; i++)
    CHECK(cudaGraphLaunch(executable, stream));
  CHECK(cudaStreamSynchronize(stream));
  report.add("SpMV twice, from a graph", y);
}

template <class T> void all() {
  vectorOperations<T>();
  vectorProducts<T>();
  matrixProducts<T>();
  sampledProduct<T>(opN, byColumn);
  sampledProduct<T>(opT, byRow);
  roundTrip<T>("dense and CSR", csr, byRow);
  roundTrip<T>("dense and CSC", csc, byColumn);
  roundTrip<T>("dense and COO", coo, byColumn);
}

int main() {
  CHECK(cusparseCreate(&h));
  all<float>();
  all<double>();
  all<cuComplex>();
  all<cuDoubleComplex>();
  inAGraph();
  CHECK(cusparseDestroy(h));
}
