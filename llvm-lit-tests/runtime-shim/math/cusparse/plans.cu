// Checks the generic API's triangular solves and products of sparse matrices.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcusparse
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/plans.out %t.out
#include "Inputs/sparse.h"

cusparseSpMatDescr_t
triangle(cusparseSpMatDescr_t matrix, cusparseFillMode_t fill,
         cusparseDiagType_t diagonal = CUSPARSE_DIAG_TYPE_NON_UNIT) {
  CHECK(cusparseSpMatSetAttribute(matrix, CUSPARSE_SPMAT_FILL_MODE, &fill,
                                  sizeof fill));
  CHECK(cusparseSpMatSetAttribute(matrix, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal,
                                  sizeof diagonal));
  return matrix;
}
constexpr auto lower = CUSPARSE_FILL_MODE_LOWER,
               upper = CUSPARSE_FILL_MODE_UPPER;

template <class T> struct VectorSolver {
  cusparseSpMatDescr_t a;
  cusparseOperation_t op;
  Vector<T> x{6}, y{6, 2};
  cusparseSpSVDescr_t plan = nullptr;
  Workspace buffer{measure()};

  VectorSolver(cusparseSpMatDescr_t a, cusparseOperation_t op) : a(a), op(op) {
    call(cusparseSpSV_analysis, buffer.ptr);
  }
  ~VectorSolver() { CHECK(cusparseSpSV_destroyDescr(plan)); }

  template <class Function, class... Last>
  void call(Function function, Last... last) {
    CHECK(function(h, op, &alpha<T>, a, x.descr, y.descr, typeOf<T>(),
                   CUSPARSE_SPSV_ALG_DEFAULT, plan, last...));
  }
  size_t measure() {
    size_t bytes;
    CHECK(cusparseSpSV_createDescr(&plan));
    call(cusparseSpSV_bufferSize, &bytes);
    return bytes;
  }
  void solve(const char *label) {
    call(cusparseSpSV_solve);
    report.add(label, y);
  }
};

template <class T> void vectorSolves() {
  Sparse<T> a(6, 6, banded, 1);
  // Two plans for one matrix, as a Cholesky preconditioner has them.
  cusparseSpMatDescr_t factor = triangle(a.as(csr), lower);
  VectorSolver<T> forward(factor, opN),
      backward(factor, isComplex<T> ? opC : opT);
  forward.solve("SpSV, lower");
  backward.solve("SpSV, its adjoint");
  VectorSolver<T>(triangle(a.as(csr), upper, CUSPARSE_DIAG_TYPE_UNIT), opN)
      .solve("SpSV, unit upper");
  VectorSolver<T>(triangle(a.as(coo), upper), opT).solve("SpSV COO");

  Buffer<T> fresh(numbers<T>(a.nnz, 9));
  CHECK(cusparseSpSV_updateMatrix(h, forward.plan, fresh,
                                  CUSPARSE_SPSV_UPDATE_GENERAL));
  forward.solve("SpSV, updated");
}

template <class T>
void matrixSolve(const char *label, cusparseSpMatDescr_t a,
                 cusparseOperation_t opA, cusparseOperation_t opB,
                 const Dense<T> &b, const Dense<T> &c) {
  cusparseSpSMDescr_t plan;
  CHECK(cusparseSpSM_createDescr(&plan));
  auto call = [&](auto function, auto... last) {
    CHECK(function(h, opA, opB, &alpha<T>, a, b.descr, c.descr, typeOf<T>(),
                   CUSPARSE_SPSM_ALG_DEFAULT, plan, last...));
  };
  size_t bytes;
  call(cusparseSpSM_bufferSize, &bytes);
  Workspace buffer(bytes);
  call(cusparseSpSM_analysis, buffer.ptr);
  call(cusparseSpSM_solve);
  report.add(label, c);
  CHECK(cusparseSpSM_destroyDescr(plan));
}

template <class T> void matrixSolves() {
  Sparse<T> a(6, 6, banded);
  matrixSolve<T>("SpSM by columns", triangle(a.as(csr), lower), opN, opN,
                 {6, 3, byColumn}, {6, 3, byColumn});
  matrixSolve<T>("SpSM by rows", triangle(a.as(csr), upper), opN, opN,
                 {6, 3, byRow}, {6, 3, byRow});
  matrixSolve<T>("SpSM, transposed", triangle(a.as(coo), lower), opT, opT,
                 {3, 6, byColumn}, {6, 3, byColumn});
}

cusparseSpMatDescr_t emptyResult(int m, int n, int *offsets, int base,
                                 cudaDataType type) {
  cusparseSpMatDescr_t c;
  CHECK(cusparseCreateCsr(&c, m, n, 0, offsets, nullptr, nullptr, i32, i32,
                          cusparseIndexBase_t(base), type));
  return c;
}

size_t entriesOf(cusparseSpMatDescr_t matrix) {
  int64_t m, n, nnz;
  CHECK(cusparseSpMatGetSize(matrix, &m, &n, &nnz));
  return nnz;
}

// The arrays of a product that has 9 rows.
template <class T> struct Result {
  Buffer<int> offsets{10}, columns;
  Buffer<T> values;

  explicit Result(cusparseSpMatDescr_t c)
      : columns(entriesOf(c)), values(numbers<T>(columns.size, 3)) {
    CHECK(cusparseCsrSetPointers(c, offsets, columns, values));
  }
  void add(const char *label) { addAll(label, offsets, columns, values); }
};

template <class T>
void sparseProduct(const char *label, cusparseSpGEMMAlg_t algorithm, int base,
                   const T &addend = zero<T>) {
  Sparse<T> left(9, 7, scattered, base), right(7, 8, scattered, base);
  cusparseSpMatDescr_t a = left.as(csr), b = right.as(csr),
                       c = emptyResult(9, 8, nullptr, base, typeOf<T>());
  cusparseSpGEMMDescr_t plan;
  CHECK(cusparseSpGEMM_createDescr(&plan));
  auto call = [&](auto function, auto... last) {
    CHECK(function(h, opN, opN, &alpha<T>, a, b, &addend, c, typeOf<T>(),
                   algorithm, plan, last...));
  };
  size_t bytes1, bytes2, bytes3;
  call(cusparseSpGEMM_workEstimation, &bytes1, nullptr);
  Workspace buffer1(bytes1);
  call(cusparseSpGEMM_workEstimation, &bytes1, buffer1.ptr);
  if (algorithm == CUSPARSE_SPGEMM_DEFAULT) {
    call(cusparseSpGEMM_compute, &bytes2, nullptr);
  } else {
    int64_t products;
    CHECK(cusparseSpGEMM_getNumProducts(plan, &products));
    report.add("products", std::to_string(products));
    call(cusparseSpGEMM_estimateMemory, 0.5f, &bytes3, nullptr, nullptr);
    call(cusparseSpGEMM_estimateMemory, 0.5f, &bytes3, Workspace(bytes3).ptr,
         &bytes2);
  }
  Workspace buffer2(bytes2);
  call(cusparseSpGEMM_compute, &bytes2, buffer2.ptr);
  Result<T> result(c);
  call(cusparseSpGEMM_copy);
  result.add(label);
  CHECK(cusparseSpGEMM_destroyDescr(plan));
}

template <class T> void reusedProduct() {
  Sparse<T> left(9, 7), right(7, 8);
  Buffer<int> offsets(10);
  cusparseSpMatDescr_t a = left.as(csr), b = right.as(csr),
                       c = emptyResult(9, 8, offsets, 0, typeOf<T>());
  cusparseSpGEMMDescr_t plan;
  CHECK(cusparseSpGEMM_createDescr(&plan));
  auto call = [&](auto function, auto... last) {
    CHECK(
        function(h, opN, opN, a, b, c, CUSPARSE_SPGEMM_DEFAULT, plan, last...));
  };
  size_t n1, n2, n3, n4, n5;
  call(cusparseSpGEMMreuse_workEstimation, &n1, nullptr);
  Workspace b1(n1);
  call(cusparseSpGEMMreuse_workEstimation, &n1, b1.ptr);
  call(cusparseSpGEMMreuse_nnz, &n2, nullptr, &n3, nullptr, &n4, nullptr);
  Workspace b2(n2), b3(n3), b4(n4);
  call(cusparseSpGEMMreuse_nnz, &n2, b2.ptr, &n3, b3.ptr, &n4, b4.ptr);
  Result<T> result(c);
  call(cusparseSpGEMMreuse_copy, &n5, nullptr);
  Workspace b5(n5);
  call(cusparseSpGEMMreuse_copy, &n5, b5.ptr);
  for (const T *addend : {&zero<T>, &beta<T>}) {
    CHECK(cusparseSpGEMMreuse_compute(h, opN, opN, &alpha<T>, a, b, addend, c,
                                      typeOf<T>(), CUSPARSE_SPGEMM_DEFAULT,
                                      plan));
    result.add(addend == &zero<T> ? "SpGEMM, reused"
                                  : "SpGEMM, reused and added");
  }
}

template <class T> void all() {
  vectorSolves<T>();
  matrixSolves<T>();
  sparseProduct<T>("SpGEMM", CUSPARSE_SPGEMM_DEFAULT, 0);
  sparseProduct<T>("SpGEMM, second algorithm", CUSPARSE_SPGEMM_ALG2, 1);
  sparseProduct<T>("SpGEMM, third algorithm", CUSPARSE_SPGEMM_ALG3, 0);
  sparseProduct<T>("SpGEMM, added", CUSPARSE_SPGEMM_DEFAULT, 0, beta<T>);
  reusedProduct<T>();
}

int main() {
  CHECK(cusparseCreate(&h));
  all<float>();
  all<double>();
  all<cuComplex>();
  all<cuDoubleComplex>();
}
