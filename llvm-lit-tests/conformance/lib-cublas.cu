// Checks cuBLAS vector, matrix-vector, matrix and batched routines on small
// integers, so that results are exact.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support -lcublas %s -o %t && %run-with-libraries %t | diff %S/lib-cublas.out -

#include "support.h"
#include <cmath>
#include <cublas_v2.h>
#include <cuda_fp16.h>

// Adding zero turns a negative zero into a positive one.
template <class T> void showValues(const char *label, const Buffer<T> &buffer) {
  std::vector<T> v = buffer.read();
  for (T &x : v)
    x += T(0);
  show(label, v);
}

int main() {
  const int m = 13, n = 9, k = 11, ld = 16, size = ld * ld;
  cublasHandle_t handle;
  CHECK(cublasCreate(&handle));
  Buffer<float> a(pattern<float>(3 * size, 1, -4, 4)),
      b(pattern<float>(3 * size, 2, -4, 4)),
      c(pattern<float>(3 * size, 3, -4, 4));
  Buffer<float> x(pattern<float>(40, 4, -9, 9)),
      y(pattern<float>(40, 5, -9, 9));
  float alpha = 2, beta = -1, zero = 0, scalar;
  int position;
  CHECK(cublasSaxpy(handle, 20, &alpha, x, 2, y, 1));
  showValues("Saxpy with a stride", y);
  CHECK(cublasSdot(handle, 40, x, 1, y, 1, &scalar));
  printf("Sdot: %g\n", scalar);
  CHECK(cublasSasum(handle, 40, y, 1, &scalar));
  printf("Sasum: %g\n", scalar);
  CHECK(cublasIsamax(handle, 40, y, 1, &position));
  printf("Isamax: %d\n", position);
  CHECK(
      cublasSgemv(handle, CUBLAS_OP_N, m, n, &alpha, a, ld, x, 1, &beta, y, 1));
  showValues("Sgemv N", y);
  CHECK(
      cublasSgemv(handle, CUBLAS_OP_T, m, n, &alpha, a, ld, x, 3, &beta, y, 2));
  showValues("Sgemv T with strides", y);
  CHECK(cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &alpha, a, ld, b,
                    ld, &beta, c, ld));
  showValues("Sgemm NN", c);
  Buffer<float> poisoned(std::vector<float>(m * n, NAN));
  CHECK(cublasSgemm(handle, CUBLAS_OP_T, CUBLAS_OP_N, m, n, k, &alpha, a, ld, b,
                    ld, &zero, poisoned, m));
  showValues("Sgemm TN ignores C when beta is zero", poisoned);
  CHECK(cublasSgemmStridedBatched(handle, CUBLAS_OP_N, CUBLAS_OP_T, m, n, k,
                                  &alpha, a, ld, size, b, ld, size, &beta, c,
                                  ld, size, 3));
  showValues("SgemmStridedBatched NT", c);
  Buffer<float *> as(std::vector<float *>{a + size, a}),
      bs(std::vector<float *>{b, b}), cs(std::vector<float *>{c + 2 * size, c});
  CHECK(cublasSgemmBatched(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &alpha,
                           as, ld, bs, ld, &beta, cs, ld, 2));
  showValues("SgemmBatched", c);

  std::vector<__half> halves;
  for (float v : pattern<float>(size, 6, -3, 3))
    halves.push_back(__float2half(v));
  Buffer<__half> h(halves);
  CHECK(cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, ld, ld, ld, &alpha, h,
                     CUDA_R_16F, ld, h, CUDA_R_16F, ld, &beta, c, CUDA_R_32F,
                     ld, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  showValues("GemmEx half to float", c);

  Buffer<double> da(pattern<double>(size, 7, -999, 999)), dc(size),
      scalars(std::vector<double>{3, 0});
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cublasSetStream(handle, stream));
  CHECK(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  CHECK(cublasDgemm(handle, CUBLAS_OP_T, CUBLAS_OP_T, m, n, k, scalars, da, ld,
                    da, ld, scalars + 1, dc, ld));
  showValues("Dgemm TT with scalars on the device", dc);
  CHECK(cublasDestroy(handle));
  return 0;
}
