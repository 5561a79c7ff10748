// Checks that what CUDA has and rocSPARSE lacks is refused, with its cause.
// REQUIRES: large-downloads && gfx1100
// RUN: nvcc -I%support %s -o %t -lcusparse
// RUN: %run-with-libraries %t 2>&1 | FileCheck %s
#include "Inputs/sparse.h"

#define REFUSED(...) CHECK((__VA_ARGS__) != CUSPARSE_STATUS_NOT_SUPPORTED)

int main() {
  CHECK(cusparseCreate(&h));
  const float one = 1;
  auto f32 = CUDA_R_32F;
  Sparse<float> a(4, 4, banded, 0, 2);
  Vector<float> x(4), y(4), twice(8);
  cusparseSpMatDescr_t m;

  // CHECK: rocSPARSE has no counterpart of cudaDataType 2
  CHECK(cusparseCreateCsr(&m, 4, 4, a.nnz, a.offsets, a.columns, a.values, i32,
                          i32, zeroBased, CUDA_R_16F));
  REFUSED(cusparseSpMV(h, opN, &one, m, x.descr, &one, y.descr, f32,
                       CUSPARSE_SPMV_ALG_DEFAULT, nullptr));

  // CHECK-NEXT: rocSPARSE needs square blocks
  CHECK(cusparseCreateBsr(&m, 4, 4, a.nnz, 1, 2, a.offsets, a.columns, a.values,
                          i32, i32, zeroBased, f32, byRow));
  REFUSED(cusparseSpMV(h, opN, &one, m, twice.descr, &one, y.descr, f32,
                       CUSPARSE_SPMV_ALG_DEFAULT, nullptr));

  // CHECK-NEXT: a triangular solve cannot update its diagonal alone
  cusparseSpSVDescr_t plan;
  Workspace buffer(1 << 16);
  CHECK(cusparseSpSV_createDescr(&plan));
  CHECK(cusparseSpSV_analysis(h, opN, &one, a.as(csr), x.descr, y.descr, f32,
                              CUSPARSE_SPSV_ALG_DEFAULT, plan, buffer));
  REFUSED(cusparseSpSV_updateMatrix(h, plan, x, CUSPARSE_SPSV_UPDATE_DIAGONAL));
}
