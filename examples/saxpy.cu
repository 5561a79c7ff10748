// y = a * x + y, with one line of inline PTX and a warp reduction.
//   scripts/run examples/saxpy.cu -- 100000

#include <cstdio>
#include <cstdlib>
#include <vector>

__global__ void saxpy(int n, float a, const float *x, float *y, double *total) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  double sum = 0;
  if (i < n) {
    asm("fma.rn.f32 %0, %1, %2, %0;" : "+f"(y[i]) : "f"(a), "f"(x[i]));
    sum = y[i];
  }
  for (int offset = warpSize / 2; offset > 0; offset /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (threadIdx.x % warpSize == 0)
    atomicAdd(total, sum);
}

static void check(cudaError_t status) {
  if (status != cudaSuccess) {
    fprintf(stderr, "CUDA error: %s\n", cudaGetErrorString(status));
    exit(1);
  }
}

template <class T> static T *copyToDevice(const std::vector<T> &values) {
  T *copy;
  size_t bytes = values.size() * sizeof(T);
  check(cudaMalloc(&copy, bytes));
  check(cudaMemcpy(copy, values.data(), bytes, cudaMemcpyHostToDevice));
  return copy;
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 1000;
  if (n <= 0) {
    fprintf(stderr, "usage: saxpy [number of elements]\n");
    return 2;
  }
  float *x = copyToDevice(std::vector<float>(n, 1.0f));
  float *y = copyToDevice(std::vector<float>(n, 2.0f));
  double *total = copyToDevice(std::vector<double>(1));

  saxpy<<<(n + 255) / 256, 256>>>(n, 3.0f, x, y, total);
  check(cudaGetLastError());

  double sum;
  check(cudaMemcpy(&sum, total, sizeof sum, cudaMemcpyDeviceToHost));
  printf("sum of 3 * 1 + 2 over %d elements: %.0f\n", n, sum);
  check(cudaFree(x));
  check(cudaFree(y));
  check(cudaFree(total));
}
