// Checks a plain vector addition and one whose arithmetic is written in inline
// PTX.
// RUN: nvcc %s -o %t && %run %t | diff %S/core-vector-add.out -
// RUN: nvcc -G %s -o %t && %run %t | diff %S/core-vector-add.out -

#include <cstdio>
#include <vector>

__global__ void add(const float *a, const float *b, float *sum, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    sum[i] = a[i] + b[i];
}

__global__ void addWithPtx(const float *a, const float *b, float *sum, int n) {
  int i;
  asm("mad.lo.s32 %0, %1, %2, %3;"
      : "=r"(i)
      : "r"(blockIdx.x), "r"(blockDim.x), "r"(threadIdx.x));
  if (i < n)
    asm("add.rn.f32 %0, %1, %2;" : "=f"(sum[i]) : "f"(a[i]), "f"(b[i]));
}

int main() {
  const int n = 1000;
  const size_t bytes = n * sizeof(float);
  std::vector<float> a(n), b(n), sum(n);
  for (int i = 0; i < n; i++) {
    a[i] = 0.25f * i;
    b[i] = 100.0f - 3 * (i % 37);
  }
  float *da, *db, *dsum;
  cudaMalloc(&da, bytes);
  cudaMalloc(&db, bytes);
  cudaMalloc(&dsum, bytes);
  cudaMemcpy(da, a.data(), bytes, cudaMemcpyHostToDevice);
  cudaMemcpy(db, b.data(), bytes, cudaMemcpyHostToDevice);
  for (bool ptx : {false, true}) {
    cudaMemset(dsum, 0, bytes);
    if (ptx)
      addWithPtx<<<(n + 255) / 256, 256>>>(da, db, dsum, n);
    else
      add<<<(n + 255) / 256, 256>>>(da, db, dsum, n);
    cudaMemcpy(sum.data(), dsum, bytes, cudaMemcpyDeviceToHost);
    int wrong = 0;
    for (int i = 0; i < n; i++)
      wrong += sum[i] != a[i] + b[i];
    printf("%s: wrong=%d first=%g last=%g\n", ptx ? "inline PTX" : "plain",
           wrong, sum[0], sum[n - 1]);
  }
  cudaFree(da);
  cudaFree(db);
  cudaFree(dsum);
  printf("status: %s\n", cudaGetErrorName(cudaGetLastError()));
  return 0;
}
