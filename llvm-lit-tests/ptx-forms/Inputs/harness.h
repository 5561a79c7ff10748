// What every generated program of instruction forms needs.

#ifndef WARPWAVE_TESTS_PTX_FORMS_HARNESS_H
#define WARPWAVE_TESTS_PTX_FORMS_HARNESS_H

#include <initializer_list>
#include <stdio.h>
#include <stdlib.h>

using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;

alignas(16) static __constant__ u64 constants[8] = {
    0x0123456789abcdef, 0xfedcba9876543210, 0x80017f80ff017f80,
    0x7fff80003f800000, 0xffffffffffffffff, 0x0000000000000001,
    0x400921fb54442d18, 0xc0490fdb00ff807f};

__device__ inline u64 genericAddress(const void *p) { return (u64)p; }
__device__ inline u64 globalAddress(const void *p) {
  return __cvta_generic_to_global(p);
}
__device__ inline u32 sharedAddress(const void *p) {
  return __cvta_generic_to_shared(p);
}
__device__ inline u64 localAddress(const void *p) {
  return __cvta_generic_to_local(p);
}
__device__ inline u64 constAddress(const void *p) {
  return __cvta_generic_to_constant(p);
}

template <class T> __device__ T fromBits(u64 bits) { return (T &)bits; }

// Moves a cell between address spaces. It is volatile so that the form's own
// accesses are not folded into it.
__device__ inline void copy(volatile u64 *to, volatile u64 *from, int words) {
  __syncthreads();
  for (int i = 0; i < words; ++i)
    to[i] = from[i];
  __syncthreads();
}

struct Launch {
  void (*kernel)(const u64 *, u64 *);
  int blocks;
};

// Runs the kernels on the words of a file, and writes the words back.
inline int run(const char *path, int threads,
               std::initializer_list<Launch> launches) {
  FILE *file = fopen(path, "r+b");
  if (!file) {
    perror(path);
    return 1;
  }
  fseek(file, 0, SEEK_END);
  size_t size = ftell(file);
  void *host = malloc(size);
  rewind(file);
  bool complete = fread(host, 1, size, file) == size;

  u64 *data;
  cudaMalloc(&data, size);
  cudaMemcpy(data, host, size, cudaMemcpyHostToDevice);
  for (const Launch &launch : launches) {
    launch.kernel<<<launch.blocks, threads>>>(data, data);
    cudaDeviceSynchronize();
    if (cudaError_t error = cudaGetLastError()) {
      fprintf(stderr, "kernel forms%td: %s\n", &launch - launches.begin(),
              cudaGetErrorString(error));
      return 1;
    }
  }
  cudaMemcpy(host, data, size, cudaMemcpyDeviceToHost);

  rewind(file);
  complete &= fwrite(host, 1, size, file) == size;
  free(host);
  return fclose(file) == 0 && complete ? 0 : 1;
}

#endif // WARPWAVE_TESTS_PTX_FORMS_HARNESS_H
