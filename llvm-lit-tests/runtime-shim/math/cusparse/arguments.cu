// Checks what handles and descriptors keep, and the statuses for bad arguments.
// REQUIRES: large-downloads && gfx1100
// RUN: nvcc -I%support %s -o %t -lcusparse
// RUN: %run-with-libraries %t > %t.out
// RUN: diff %S/arguments.out %t.out
#include "Inputs/sparse.h"

constexpr auto f32 = CUDA_R_32F;
const float one = 1;

void handles() {
  int version;
  cudaStream_t stream;
  cusparsePointerMode_t mode;
  CHECK(cusparseGetVersion(h, &version));
  CHECK(version != CUSPARSE_VERSION);
  CHECK(cusparseGetProperty(MAJOR_VERSION, &version));
  CHECK(cusparseSetStream(h, cudaStreamPerThread));
  CHECK(cusparseGetStream(h, &stream));
  CHECK(cusparseSetStream(h, nullptr));
  CHECK(cusparseGetPointerMode(h, &mode));
  printf("version %d, stream kept %d, pointer mode %d\n", version,
         stream == cudaStreamPerThread, mode);
  for (int code = 0; code <= 12; code++)
    printf("%s: %s\n", cusparseGetErrorName(cusparseStatus_t(code)),
           cusparseGetErrorString(cusparseStatus_t(code)));
  STATUS(cusparseCreate(nullptr));
  STATUS(cusparseDestroy(nullptr));
  STATUS(cusparseSetStream(nullptr, nullptr));
  STATUS(cusparseGetStream(h, nullptr));
  STATUS(cusparseSetPointerMode(h, cusparsePointerMode_t(2)));
}

void matrixDescriptors() {
  cusparseMatDescr_t d;
  CHECK(cusparseCreateMatDescr(&d));
  auto print = [&] {
    printf("type %d, fill %d, diagonal %d, base %d\n", cusparseGetMatType(d),
           cusparseGetMatFillMode(d), cusparseGetMatDiagType(d),
           cusparseGetMatIndexBase(d));
  };
  print();
  CHECK(cusparseSetMatType(d, CUSPARSE_MATRIX_TYPE_TRIANGULAR));
  CHECK(cusparseSetMatFillMode(d, CUSPARSE_FILL_MODE_UPPER));
  CHECK(cusparseSetMatDiagType(d, CUSPARSE_DIAG_TYPE_UNIT));
  CHECK(cusparseSetMatIndexBase(d, oneBased));
  STATUS(cusparseSetMatType(d, cusparseMatrixType_t(4)));
  STATUS(cusparseSetMatFillMode(d, cusparseFillMode_t(2)));
  STATUS(cusparseSetMatDiagType(d, cusparseDiagType_t(2)));
  STATUS(cusparseSetMatIndexBase(d, cusparseIndexBase_t(2)));
  print();
  STATUS(cusparseDestroyMatDescr(d));
  STATUS(cusparseCreateMatDescr(nullptr));
  STATUS(cusparseSetMatType(nullptr, CUSPARSE_MATRIX_TYPE_GENERAL));
  STATUS(cusparseSetMatFillMode(nullptr, CUSPARSE_FILL_MODE_UPPER));
  STATUS(cusparseSetMatDiagType(nullptr, CUSPARSE_DIAG_TYPE_UNIT));
  STATUS(cusparseSetMatIndexBase(nullptr, oneBased));
  STATUS(cusparseDestroyMatDescr(nullptr));
}

void denseDescriptors(void *p) {
  cusparseDnVecDescr_t v;
  STATUS(cusparseCreateDnVec(nullptr, 4, p, f32));
  STATUS(cusparseCreateDnVec(&v, -1, p, f32));
  STATUS(cusparseCreateDnVec(&v, 4, nullptr, f32));
  STATUS(cusparseCreateDnVec(&v, 0, nullptr, f32));
  STATUS(cusparseCreateDnVec(&v, 4, p, cudaDataType(63)));
  STATUS(cusparseCreateDnVec(&v, 4, p, CUDA_R_16F));
  int64_t rows, columns, ld, stride;
  void *values;
  cudaDataType type;
  CHECK(cusparseDnVecGet(v, &rows, &values, &type));
  printf("vector: %ld %d %d\n", rows, values == p, type);
  STATUS(cusparseDnVecSetValues(v, nullptr));

  STATUS(cusparseDestroyDnVec(nullptr));

  cusparseDnMatDescr_t m;
  STATUS(cusparseCreateDnMat(nullptr, 2, 3, 2, p, f32, byColumn));
  STATUS(cusparseCreateDnMat(&m, -2, 3, 2, p, f32, byColumn));
  STATUS(cusparseCreateDnMat(&m, 2, 3, 1, p, f32, byColumn));
  STATUS(cusparseCreateDnMat(&m, 2, 3, 2, p, f32, byRow));
  STATUS(cusparseCreateDnMat(&m, 2, 3, 2, nullptr, f32, byColumn));
  STATUS(cusparseCreateDnMat(&m, 2, 3, 3, p, f32, cusparseOrder_t(0)));
  STATUS(cusparseCreateDnMat(&m, 0, 3, 0, nullptr, f32, byColumn));
  STATUS(cusparseCreateDnMat(&m, 2, 3, 4, p, f32, byRow));
  STATUS(cusparseDnMatSetStridedBatch(m, 0, 8));
  STATUS(cusparseDnMatSetStridedBatch(m, 5, 8));
  cusparseOrder_t order;
  int count;
  CHECK(cusparseDnMatGet(m, &rows, &columns, &ld, &values, &type, &order));
  CHECK(cusparseDnMatGetStridedBatch(m, &count, &stride));
  printf("matrix: %ld %ld %ld %d %d %d %d %ld\n", rows, columns, ld,
         values == p, type, order, count, stride);
  STATUS(cusparseDestroyDnMat(nullptr));
}

void sparseDescriptors(char *p) {
  cusparseSpMatDescr_t m;
  STATUS(
      cusparseCreateCsr(nullptr, 2, 3, 4, p, p, p, i32, i32, zeroBased, f32));
  STATUS(cusparseCreateCsr(&m, -2, 3, 4, p, p, p, i32, i32, zeroBased, f32));
  STATUS(cusparseCreateCsr(&m, 2, 3, -4, p, p, p, i32, i32, zeroBased, f32));
  STATUS(cusparseCreateCsr(&m, 2, 3, 7, p, p, p, i32, i32, zeroBased, f32));
  STATUS(
      cusparseCreateCsr(&m, 2, 3, 4, nullptr, p, p, i32, i32, zeroBased, f32));
  STATUS(
      cusparseCreateCsr(&m, 2, 3, 4, p, nullptr, p, i32, i32, zeroBased, f32));
  STATUS(
      cusparseCreateCsr(&m, 2, 3, 4, p, p, nullptr, i32, i32, zeroBased, f32));
  STATUS(cusparseCreateCsr(&m, 2, 3, 4, p, p, p, cusparseIndexType_t(0), i32,
                           zeroBased, f32));
  STATUS(cusparseCreateCsr(&m, 2, 3, 4, p, p, p, i32, i64, zeroBased, f32));
  STATUS(cusparseCreateCsr(&m, 2, 3, 4, p, p, p, i64, i32, zeroBased, f32));
  STATUS(cusparseCreateCsr(&m, 1LL << 32, 3, 4, p, p, p, i32, i32, zeroBased,
                           f32));
  STATUS(cusparseCreateCsr(&m, 2, 3, 4, p, p, p, i32, i32,
                           cusparseIndexBase_t(2), f32));
  STATUS(
      cusparseCreateCsr(&m, 2, 3, 4, p, p, p, i64, i64, oneBased, CUDA_C_32F));
  STATUS(cusparseCsrSetPointers(nullptr, p, p, p));
  STATUS(cusparseCsrSetPointers(m, nullptr, p, p));
  STATUS(cusparseCsrSetPointers(m, p, p, nullptr));
  STATUS(cusparseCooSetPointers(m, p, p, p));
  STATUS(cusparseCsrSetPointers(m, p + 16, p + 32, p + 48));

  int64_t rows, columns, nnz;
  void *offsets, *indices, *values;
  cusparseIndexType_t offsetType, indexType;
  cusparseIndexBase_t base;
  cudaDataType type;
  cusparseFormat_t format;
  CHECK(cusparseCsrGet(m, &rows, &columns, &nnz, &offsets, &indices, &values,
                       &offsetType, &indexType, &base, &type));
  CHECK(offsets != p + 16 || indices != p + 32 || values != p + 48);
  CHECK(cusparseSpMatGetFormat(m, &format));
  printf("CSR: %ld %ld %ld %d %d %d %d %d\n", rows, columns, nnz, offsetType,
         indexType, base, type, format);
  STATUS(cusparseCooGet(m, &rows, &columns, &nnz, &offsets, &indices, &values,
                        &indexType, &base, &type));
  STATUS(cusparseSpMatGetSize(nullptr, &rows, &columns, &nnz));
  STATUS(cusparseSpMatGetSize(m, nullptr, &columns, &nnz));
  int attribute = 1;
  STATUS(cusparseSpMatSetAttribute(m, CUSPARSE_SPMAT_FILL_MODE, &attribute, 8));
  STATUS(cusparseSpMatSetAttribute(m, CUSPARSE_SPMAT_FILL_MODE, &attribute, 4));
  for (auto which : {CUSPARSE_SPMAT_DIAG_TYPE, CUSPARSE_SPMAT_FILL_MODE}) {
    CHECK(cusparseSpMatGetAttribute(m, which, &attribute, 4));
    printf("attribute %d: %d\n", which, attribute);
  }
  STATUS(cusparseDestroySpMat(nullptr));

  CHECK(cusparseCreateBsr(&m, 2, 3, 4, 5, 5, p, p, p, i32, i32, zeroBased, f32,
                          byRow));
  CHECK(cusparseSpMatGetSize(m, &rows, &columns, &nnz));
  printf("BSR: %ld %ld %ld\n", rows, columns, nnz);
  cusparseSpVecDescr_t v;
  STATUS(cusparseCreateSpVec(&v, 4, 5, p, p, i32, zeroBased, f32));
  STATUS(cusparseCreateSpVec(&v, 4, 2, nullptr, p, i32, zeroBased, f32));
}

void denseProducts() {
  Sparse<float> matrix(4, 5);
  cusparseSpMatDescr_t a = matrix.as(csr);
  Vector<float> four(4), five(5);
  Vector<double> wide(5);
  cusparseDnVecDescr_t x = five.descr, y = four.descr;
  Workspace buffer(1 << 16);
  size_t bytes;
  auto mv = CUSPARSE_SPMV_ALG_DEFAULT;
  STATUS(cusparseSpMV(nullptr, opN, &one, a, x, &one, y, f32, mv, buffer));
  STATUS(cusparseSpMV(h, cusparseOperation_t(3), &one, a, x, &one, y, f32, mv,
                      buffer));
  STATUS(cusparseSpMV(h, opN, nullptr, a, x, &one, y, f32, mv, buffer));
  STATUS(cusparseSpMV(h, opN, &one, nullptr, x, &one, y, f32, mv, buffer));
  STATUS(cusparseSpMV(h, opN, &one, a, nullptr, &one, y, f32, mv, buffer));
  STATUS(cusparseSpMV(h, opT, &one, a, x, &one, y, f32, mv, buffer));
  STATUS(cusparseSpMV(h, opN, &one, a, wide.descr, &one, y, f32, mv, buffer));
  STATUS(cusparseSpMV(h, opN, &one, a, x, &one, y, f32, cusparseSpMVAlg_t(7),
                      buffer));
  STATUS(
      cusparseSpMV_bufferSize(h, opN, &one, a, x, &one, y, f32, mv, nullptr));
  STATUS(cusparseSpMV_bufferSize(h, opN, &one, a, y, &one, y, f32, mv, &bytes));
  STATUS(cusparseSpMV_bufferSize(h, opN, nullptr, a, x, nullptr, y, f32, mv,
                                 &bytes));

  Dense<float> right(5, 2, byColumn), result(4, 2, byColumn);
  cusparseDnMatDescr_t b = right.descr, c = result.descr;
  auto mm = CUSPARSE_SPMM_ALG_DEFAULT;
  STATUS(cusparseSpMM(nullptr, opN, opN, &one, a, b, &one, c, f32, mm, buffer));
  STATUS(cusparseSpMM(h, opN, opT, &one, a, b, &one, c, f32, mm, buffer));
  STATUS(cusparseSpMM(h, opN, opN, &one, a, b, nullptr, c, f32, mm, buffer));
  STATUS(cusparseSpMM(h, opN, opN, &one, a, b, &one, nullptr, f32, mm, buffer));
  STATUS(
      cusparseSpMM(h, opN, opN, &one, a, b, &one, c, CUDA_R_64F, mm, buffer));
  STATUS(cusparseSpMM_bufferSize(h, opN, opN, &one, a, c, &one, c, f32, mm,
                                 &bytes));
  STATUS(cusparseSpMM_bufferSize(h, opN, opN, &one, a, b, &one, c, f32, mm,
                                 nullptr));

  cusparseSpSVDescr_t plan;
  CHECK(cusparseSpSV_createDescr(&plan));
  Sparse<float> square(4, 4, banded);
  Vector<float> other(4);
  auto sv = CUSPARSE_SPSV_ALG_DEFAULT;
  STATUS(cusparseSpSV_bufferSize(h, opN, &one, a, x, y, f32, sv, plan, &bytes));
  STATUS(cusparseSpSV_bufferSize(h, opN, &one, square.as(csr), nullptr, nullptr,
                                 f32, sv, plan, &bytes));
  STATUS(cusparseSpSV_bufferSize(h, opN, &one, square.as(csc), other.descr, y,
                                 f32, sv, plan, &bytes));
  STATUS(cusparseSpSV_solve(h, opN, &one, square.as(csr), other.descr, y, f32,
                            sv, plan));
}

void sparseProducts() {
  Sparse<float> left(4, 5), right(5, 5);
  cusparseSpMatDescr_t a = left.as(csr), b = right.as(csr), c;
  CHECK(cusparseCreateCsr(&c, 4, 5, 0, nullptr, nullptr, nullptr, i32, i32,
                          zeroBased, f32));
  cusparseSpGEMMDescr_t plan;
  STATUS(cusparseSpGEMM_createDescr(nullptr));
  STATUS(cusparseSpGEMM_destroyDescr(nullptr));
  CHECK(cusparseSpGEMM_createDescr(&plan));
  size_t bytes, other;
  const float *none = &zero<float>;
  auto alg = CUSPARSE_SPGEMM_DEFAULT;
  STATUS(cusparseSpGEMM_workEstimation(nullptr, opN, opN, &one, a, b, none, c,
                                       f32, alg, plan, &bytes, nullptr));
  STATUS(cusparseSpGEMM_workEstimation(h, opN, opT, &one, a, b, none, c, f32,
                                       alg, plan, &bytes, nullptr));
  STATUS(cusparseSpGEMM_workEstimation(h, opN, opN, &one, a, a, none, c, f32,
                                       alg, plan, &bytes, nullptr));
  STATUS(cusparseSpGEMM_workEstimation(h, opN, opN, &one, a, right.as(coo),
                                       none, c, f32, alg, plan, &bytes,
                                       nullptr));
  STATUS(cusparseSpGEMM_workEstimation(h, opN, opN, &one, a, b, none, c,
                                       CUDA_R_64F, alg, plan, &bytes, nullptr));
  STATUS(cusparseSpGEMM_workEstimation(h, opN, opN, &one, a, b, none, c, f32,
                                       alg, nullptr, &bytes, nullptr));
  STATUS(cusparseSpGEMM_workEstimation(h, opN, opN, &one, a, b, none, c, f32,
                                       alg, plan, nullptr, nullptr));
  STATUS(cusparseSpGEMM_estimateMemory(h, opN, opN, &one, a, nullptr, none, c,
                                       f32, CUSPARSE_SPGEMM_ALG3, plan, 0.5f,
                                       &bytes, nullptr, &other));
  STATUS(cusparseSpGEMM_compute(h, opN, opN, nullptr, a, b, none, c, f32, alg,
                                plan, &bytes, nullptr));
  STATUS(cusparseSpGEMM_compute(h, opN, opN, &one, a, b, none, nullptr, f32,
                                alg, plan, &bytes, nullptr));
  STATUS(
      cusparseSpGEMM_copy(h, opN, opN, &one, a, b, none, c, f32, alg, nullptr));
  CHECK(cusparseSpGEMM_workEstimation(h, opN, opN, &one, a, b, none, c, f32,
                                      alg, plan, &bytes, nullptr));
  Workspace buffer(bytes);
  CHECK(cusparseSpGEMM_workEstimation(h, opN, opN, &one, a, b, none, c, f32,
                                      alg, plan, &bytes, buffer));
  bytes = 1;
  STATUS(cusparseSpGEMM_compute(h, opN, opN, &one, a, b, none, c, f32, alg,
                                plan, &bytes, Workspace(1 << 16)));
}

void olderApi() {
  Sparse<float> a(3, 3, banded, 0, 2);
  Vector<float> x(6), y(6);
  Buffer<int> mask(std::vector{0, 1, 2});
  cusparseMatDescr_t d = general(), symmetric = general();
  CHECK(cusparseSetMatType(symmetric, CUSPARSE_MATRIX_TYPE_SYMMETRIC));
  auto row = CUSPARSE_DIRECTION_ROW;
  auto bsrmv = [&](cusparseHandle_t handle, cusparseOperation_t op, int mb,
                   cusparseMatDescr_t descr, int block) {
    return cusparseSbsrmv(handle, row, op, mb, 3, a.nnz, &one, descr, a.values,
                          a.offsets, a.columns, block, x, &one, y);
  };
  auto bsrxmv = [&](cusparseOperation_t op, int rows, cusparseMatDescr_t descr,
                    int block) {
    return cusparseSbsrxmv(h, row, op, rows, 3, 3, a.nnz, &one, descr, a.values,
                           mask, a.offsets, a.offsets + 1, a.columns, block, x,
                           &one, y);
  };
  STATUS(bsrmv(nullptr, opN, 3, d, 2));
  STATUS(bsrmv(h, opT, 3, d, 2));
  STATUS(bsrmv(h, opN, -3, d, 2));
  STATUS(bsrmv(h, opN, 3, nullptr, 2));
  STATUS(bsrmv(h, opN, 3, symmetric, 2));
  STATUS(bsrmv(h, opN, 3, d, 0));
  STATUS(bsrmv(h, opN, 3, d, 1));
  STATUS(bsrxmv(opT, 3, d, 2));
  STATUS(bsrxmv(opN, -1, d, 2));
  STATUS(bsrxmv(opN, 3, symmetric, 2));
  STATUS(bsrxmv(opN, 3, d, 1));
  y.read();

  Buffer<int> offsets(4), rows(a.nnz);
  Buffer<float> values(a.nnz);
  size_t bytes;
  auto transpose = [&](auto function, int m, cusparseAction_t action,
                       int algorithm, auto last) {
    return function(h, m, 3, a.nnz, a.values, a.offsets, a.columns, values,
                    offsets, rows, f32, action, zeroBased,
                    cusparseCsr2CscAlg_t(algorithm), last);
  };
  auto numeric = CUSPARSE_ACTION_NUMERIC;
  STATUS(transpose(cusparseCsr2cscEx2_bufferSize, -3, numeric, 1, &bytes));
  STATUS(transpose(cusparseCsr2cscEx2_bufferSize, 3, cusparseAction_t(2), 1,
                   &bytes));
  STATUS(transpose(cusparseCsr2cscEx2_bufferSize, 3, numeric, 1, nullptr));
  STATUS(transpose(cusparseCsr2cscEx2, -3, numeric, 1, Workspace(1 << 16).ptr));
  STATUS(transpose(cusparseCsr2cscEx2, 3, numeric, 0, Workspace(1 << 16).ptr));
  STATUS(cusparseXcsrsort(h, 3, 3, a.nnz, symmetric, a.offsets, a.columns, rows,
                          Workspace(1 << 16)));
  int nnzb;
  STATUS(cusparseXcsr2bsrNnz(h, row, 3, 3, symmetric, a.offsets, a.columns, 2,
                             d, offsets, &nnzb));
}

int main() {
  CHECK(cusparseCreate(&h));
  Workspace memory(256);
  handles();
  matrixDescriptors();
  denseDescriptors(memory);
  sparseDescriptors(memory);
  denseProducts();
  sparseProducts();
  olderApi();
}
