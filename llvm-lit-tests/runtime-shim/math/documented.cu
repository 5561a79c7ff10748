// Checks cases with no recording: where NVIDIA's libraries crash or depart from their manuals, and where Warpwave's have a stated limit.
// REQUIRES: large-downloads && (gfx1030 || gfx1100 || gfx90a)
// RUN: nvcc -I%support %s -o %t -lcublas -lcusolver
// RUN: %run-with-libraries %t | FileCheck %s
#include "Inputs/solver.h"

const float one = 1;

void badArguments(cublasHandle_t blas) {
  Device<float> a(identity(4));
  Buffer<float> x(4);
  Buffer<int> pivots(4), info(1);
  // CHECK: gemv: 7 7 7
  printf("gemv: %d %d %d\n",
         cublasSgemv(blas, opN, -1, 4, &one, a, 4, a, 1, &one, x, 1),
         cublasSgemv(blas, opN, 4, 4, &one, a, 4, a, 0, &one, x, 1),
         cublasSgemv(blas, cublasOperation_t(7), 4, 4, &one, a, 4, a, 1, &one,
                     x, 1));
  // CHECK: no handle: 1 1 1
  printf("no handle: %d %d %d\n", cusolverDnSetStream(nullptr, nullptr),
         cusolverDnDestroy(nullptr),
         cusolverDnSgetrf(nullptr, 4, 4, a, 5, x, pivots, info));
  // CHECK: negative size: -2
  CHECK(cusolverDnSgetrf(h, 4, -1, a, 5, x, pivots, info));
  printf("negative size: %d\n", info.read()[0]);
  // CHECK: too large: 9
  printf("too large: %d\n",
         cusolverDnXpotrs(h, nullptr, lower, 4, 1, CUDA_R_32F, a,
                          int64_t(1) << 32, CUDA_R_32F, x, 4, info));
}

// rocBLAS reads a product's scalars on the host, which no capture allows.
void scalarsInCapture(cublasHandle_t blas) {
  Buffer<float> a(std::vector<float>{2}), c(1);
  cudaStream_t stream;
  cudaGraph_t graph;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cublasSetStream(blas, stream));
  CHECK(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_DEVICE));
  auto multiply = [&] {
    return cublasSgemm(blas, opN, opN, 1, 1, 1, a, a, 1, a, 1, a, c, 1);
  };
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  // CHECK: captured: CUBLAS_STATUS_EXECUTION_FAILED
  printf("captured: %s\n", cublasGetStatusName(multiply()));
  cudaStreamEndCapture(stream, &graph);
  cudaGetLastError();
  // CHECK: afterwards: 8
  CHECK(multiply());
  printf("afterwards: %g\n", c.read()[0]);
}

// The size that a query gives is enough, so a capture has no allocation.
void ownWorkspace() {
  Device<double> a(general<double>(80, 80, 1));
  Buffer<double> tau(80);
  Work<double> w;
  CHECK(cusolverDnDgeqrf_bufferSize(h, 80, 80, a, a.ld, &w.length));
  double *work = w.device();
  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cusolverDnSetStream(h, stream));
  // CHECK: nodes: 2
  // CHECK: nodes: 4
  for (int length : {w.length, 1}) {
    cudaGraph_t graph;
    size_t nodes;
    CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    CHECK(cusolverDnDgeqrf(h, 80, 80, a, a.ld, tau, work, length, w.info));
    CHECK(cudaStreamEndCapture(stream, &graph));
    CHECK(cudaGraphGetNodes(graph, nullptr, &nodes));
    printf("nodes: %zu\n", nodes);
  }
  CHECK(cudaMemset(w.info, 0, sizeof(int)));
}

// Givens's modified rotation zeroes the second element.
void modifiedRotation(cublasHandle_t blas) {
  double d1 = 4, d2 = 2, x1 = 4, y1 = 1, rotation[5];
  Buffer<double> pair(std::vector{x1, y1});
  auto t = CUDA_R_64F;
  CHECK(cublasRotmgEx(blas, &d1, t, &d2, t, &x1, t, &y1, t, rotation, t, t));
  CHECK(cublasRotmEx_64(blas, 1, pair, t, 1, pair + 1, t, 1, rotation, t, t));
  // CHECK: rotated: 4.125 4.125 0
  printf("rotated: %g %g %g\n", x1, pair.read()[0], pair.read()[1]);
}

// With no room in its workspace, a routine takes memory from the pool.
void noWorkspace() {
  Matrix a0 = definite<double>(4, 1);
  Device<double> a(a0);
  Buffer<double> values(4);
  Work<double> w;
  CHECK(cusolverDnDsyevd(h, vectors, lower, 4, a, a.ld, values, nullptr, 0,
                         w.info));
  // CHECK: no workspace: ok
  expect<double>("no workspace", a0 * a.get(), a.get() * diagonal(values, 4));
}

int main() {
  cublasHandle_t blas;
  CHECK(cublasCreate(&blas));
  CHECK(cusolverDnCreate(&h));
  badArguments(blas);
  scalarsInCapture(blas);
  ownWorkspace();
  CHECK(cublasSetPointerMode(blas, CUBLAS_POINTER_MODE_HOST));
  modifiedRotation(blas);
  noWorkspace();
}
