// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Kernels may be overloaded, and share a name with a host function.

namespace n {
__global__ void k(int *) {}
__global__ void k(float *) {}
inline void k() {}
} // namespace n
void run(int *p) {
  n::k<<<1, 1>>>(p);
  n::k();
  cudaFuncSetCacheConfig((void (*)(int *))n::k, cudaFuncCachePreferL1);
}
