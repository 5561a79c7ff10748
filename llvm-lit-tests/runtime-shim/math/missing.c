// Checks what a program is told when ROCm lacks a library, or Warpwave a function.
// REQUIRES: no-system-hip && gfx1100
// RUN: nvcc %s -o %t -lcublas -lcusolver && %run %t 2>&1 | FileCheck %s
// RUN: %run env WARPWAVE_ERRORS=print %t 2>&1 | FileCheck %s --check-prefix=PRINT
#include <cusolverDn.h>

int main(void) {
  cublasHandle_t blas;
  cusolverDnHandle_t solver;
  // CHECK: warpwave: librocblas.so.4 was not found. Install ROCm's package `rocblas`
  // CHECK-NEXT: CUBLAS_STATUS_NOT_INITIALIZED
  // CHECK-NEXT: CUBLAS_STATUS_NOT_INITIALIZED
  for (int i = 0; i < 2; i++)
    fprintf(stderr, "%s\n", cublasGetStatusName(cublasCreate(&blas)));
  // CHECK: not initialised: 1
  fprintf(stderr, "not initialised: %d\n",
          cusolverDnCreate(&solver) == CUSOLVER_STATUS_NOT_INITIALIZED);

  // CHECK-NEXT: warpwave: cublasSetLoggerCallback is not supported
  // CHECK-NEXT: CUBLAS_STATUS_NOT_SUPPORTED
  // CHECK-NEXT: CUBLAS_STATUS_NOT_SUPPORTED
  for (int i = 0; i < 2; i++)
    fprintf(stderr, "%s\n", cublasGetStatusName(cublasSetLoggerCallback(NULL)));

  // PRINT: warpwave: cublasSetStream_v2 returned status 1: the handle is null
  cublasSetStream(NULL, NULL);
  return 0;
}
