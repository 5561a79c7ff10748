// Checks runtime error codes, their names and strings, and the rules for the
// last error.
// RUN: nvcc -I%support %s -o %t && %run %t | diff %S/runtime-errors.out -

#include "support.h"
#include <thread>

__global__ void empty() {}
__global__ void __launch_bounds__(64) bounded() {}
__global__ void touchShared(int *out) {
  extern __shared__ int words[];
  words[threadIdx.x] = 1;
  if (out)
    *out = words[0];
}
__device__ int symbol[4];

int main() {
  for (int code : {0,   1,   2,   3,   9,   13,  21,  98,  100, 101,  209,
                   400, 600, 700, 701, 710, 719, 801, 900, 999, 12345})
    printf("%d: %s, \"%s\"\n", code, cudaGetErrorName((cudaError_t)code),
           cudaGetErrorString((cudaError_t)code));

  void *p = nullptr;
  EXPECT("last error at the start", cudaGetLastError());
  printf("cudaMalloc of 2^60 bytes: %s\n",
         cudaGetErrorName(cudaMalloc(&p, 1ull << 60)));
  printf("peek: %s\n", cudaGetErrorName(cudaPeekAtLastError()));
  printf("a later good call: %s\n", cudaGetErrorName(cudaMalloc(&p, 256)));
  printf("peek after the good call: %s\n",
         cudaGetErrorName(cudaPeekAtLastError()));
  std::thread([] {
    printf("peek on another thread: %s\n",
           cudaGetErrorName(cudaPeekAtLastError()));
  }).join();
  cudaSetDevice(-1);
  printf("get after a second failure: %s\n",
         cudaGetErrorName(cudaGetLastError()));
  printf("get again: %s\n", cudaGetErrorName(cudaGetLastError()));

  int host[8] = {}, devices = 0;
  CHECK(cudaGetDeviceCount(&devices));
  EXPECT("cudaSetDevice past the last device", cudaSetDevice(devices));
  EXPECT("cudaMalloc with no result pointer", cudaMalloc((void **)nullptr, 16));
  EXPECT("cudaFree of null", cudaFree(nullptr));
  EXPECT("cudaFree of a host pointer", cudaFree(host));
  EXPECT("cudaMemcpy of zero bytes",
         cudaMemcpy(p, host, 0, cudaMemcpyHostToDevice));
  EXPECT("cudaMemcpy with a bad direction",
         cudaMemcpy(p, host, 4, (cudaMemcpyKind)7));
  EXPECT("cudaMemcpy2D wider than its pitch",
         cudaMemcpy2D(p, 4, host, 8, 8, 2, cudaMemcpyHostToDevice));
  EXPECT("cudaMemcpyToSymbol past the end",
         cudaMemcpyToSymbol(symbol, host, sizeof host));
  EXPECT("cudaMemcpyToSymbol of a host variable",
         cudaMemcpyToSymbol(host, host, 4));
  cudaStream_t stream;
  EXPECT("cudaStreamCreateWithFlags with bad flags",
         cudaStreamCreateWithFlags(&stream, 0x80));

  empty<<<1, 1024>>>();
  EXPECT("launch of 1024 threads", cudaGetLastError());
  empty<<<1, 1025>>>();
  EXPECT("launch of 1025 threads", cudaGetLastError());
  empty<<<0, 32>>>();
  EXPECT("launch of no blocks", cudaGetLastError());
  empty<<<1, dim3(1, 1, 65)>>>();
  EXPECT("launch with blockDim.z 65", cudaGetLastError());
  empty<<<dim3(1, 65536), 1>>>();
  EXPECT("launch with gridDim.y 65536", cudaGetLastError());
  bounded<<<1, 128>>>();
  EXPECT("launch beyond __launch_bounds__", cudaGetLastError());
  touchShared<<<1, 32, 48 * 1024>>>(nullptr);
  EXPECT("launch with 48 KiB of shared memory", cudaGetLastError());
  touchShared<<<1, 32, 48 * 1024 + 4>>>(nullptr);
  EXPECT("launch with more, without opting in", cudaGetLastError());
  EXPECT("opting in to 56 KiB",
         cudaFuncSetAttribute(touchShared,
                              cudaFuncAttributeMaxDynamicSharedMemorySize,
                              56 * 1024));
  touchShared<<<1, 32, 56 * 1024>>>(nullptr);
  EXPECT("launch with 56 KiB", cudaGetLastError());
  EXPECT("synchronise after refused launches", cudaDeviceSynchronize());
  EXPECT("cudaFree", cudaFree(p));
  return 0;
}
