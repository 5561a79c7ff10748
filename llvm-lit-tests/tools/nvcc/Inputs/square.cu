// Prints "49 on sm_86", or the architecture that it was compiled for.
extern "C" int printf(const char *, ...);

__device__ int result[2];

__global__ void square(int x) {
  result[0] = x * x;
#ifdef __CUDA_ARCH__
  result[1] = __CUDA_ARCH__;
#endif
}

int main() {
  int copy[2];
  square<<<1, 1>>>(7);
  if (cudaMemcpyFromSymbol(copy, result, sizeof copy) != cudaSuccess)
    return 1;
  printf("%d on sm_%d\n", copy[0], copy[1] / 10);
}
