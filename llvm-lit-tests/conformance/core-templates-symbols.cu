// Checks template kernels, structs passed by value, constant and device
// symbols, and dynamic shared memory.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/core-templates-symbols.out -
// RUN: nvcc -G -I%support %s -o %t && %run %t | diff %S/core-templates-symbols.out -

#include "support.h"

struct Params {
  char tag;
  double scale;
  short offsets[3];
  int2 range;
  bool negate;
};
__constant__ int weights[5] = {1, 4, 6, 4, 1};
__constant__ Params defaults;
__device__ int launches = 100;
__device__ float table[8];
template <class T> __device__ T bias = T(3);

template <class T> __global__ void apply(Params p, T *out) {
  int i = threadIdx.x;
  double v = p.tag + p.scale * p.offsets[i % 3] +
             min(max(i, p.range.x), p.range.y) + defaults.offsets[i % 3];
  out[i] = T(p.negate ? -v : v) + bias<T>;
  if (i == 0)
    launches++;
}

template <int Radius> __global__ void smooth(const int *in, int *out) {
  extern __shared__ int window[];
  for (int i = threadIdx.x; i < blockDim.x + 2 * Radius; i += blockDim.x)
    window[i] = in[blockIdx.x * blockDim.x + i];
  __syncthreads();
  int sum = 0;
  for (int k = 0; k <= 2 * Radius; k++)
    sum += weights[k] * window[threadIdx.x + k];
  out[blockIdx.x * blockDim.x + threadIdx.x] = sum;
}

template <class... Terms> __global__ void fillTable(Terms... terms) {
  table[threadIdx.x] += (terms + ...) * threadIdx.x;
}

__host__ __device__ int side() {
#ifdef __CUDA_ARCH__
  return __CUDA_ARCH__;
#else
  return -1;
#endif
}

__global__ void coordinates(int *out) {
  int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  int thread =
      (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  out[block * 30 + thread] = side() * 1000 + blockIdx.z * 100 +
                             blockIdx.y * 50 + threadIdx.z * 10 + threadIdx.y;
}

int main() {
  Params p = {'A', 0.5, {10, -20, 30}, {5, 25}, true},
         d = {0, 0, {1, 2, 3}, {0, 0}, false};
  CHECK(cudaMemcpyToSymbol(defaults, &d, sizeof d));
  Buffer<float> floats(40);
  Buffer<long long> longs(40);
  apply<<<1, 40>>>(p, floats.ptr);
  p.negate = false;
  apply<<<1, 40>>>(p, longs.ptr);
  show("struct by value, float", floats.read());
  show("struct by value, long long", longs.read());
  int count;
  CHECK(cudaMemcpyFromSymbol(&count, launches, sizeof count));
  printf("initialised __device__ counter: %d\n", count);

  Buffer<int> in(pattern<int>(260, 5, -50, 50)), out(256);
  smooth<2><<<4, 64, 68 * sizeof(int)>>>(in, out);
  show("initialised __constant__", out.read());
  int middle[2] = {-7, 9};
  CHECK(cudaMemcpyToSymbol(weights, middle, sizeof middle, sizeof(int)));
  void *args[] = {&in.ptr, &out.ptr};
  CHECK(cudaLaunchKernel((const void *)smooth<1>, dim3(2), dim3(128), args,
                         130 * sizeof(int), 0));
  show("__constant__ updated at an offset", out.read());

  fillTable<<<1, 8>>>(1, 2.5f, (char)3, 0.25);
  void *address;
  size_t size;
  CHECK(cudaGetSymbolAddress(&address, table));
  CHECK(cudaGetSymbolSize(&size, table));
  std::vector<float> copy(size / sizeof(float));
  CHECK(cudaMemcpy(copy.data(), address, size, cudaMemcpyDeviceToHost));
  show("variadic kernel and symbol address", copy);

  Buffer<int> where(12 * 30);
  coordinates<<<dim3(2, 3, 2), dim3(5, 3, 2)>>>(where);
  show("3D launch and __CUDA_ARCH__", where.read());
  printf("host side: %d\n", side());
  return 0;
}
