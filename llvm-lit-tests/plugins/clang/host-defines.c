// gcc's C and C++ can read a header that uses CUDA's keywords.
// RUN: gcc -std=c99 -pedantic -Wall -Werror -I%toolkit/include -fsyntax-only %s
// RUN: g++ -xc++ -pedantic -Wall -Werror -I%toolkit/include -fsyntax-only %s
// NO-TIDY: is not CUDA

#include <crt/host_defines.h>

struct __align__(16) Aligned {
  char byte;
};
typedef char isAligned[sizeof(struct Aligned) == 16 ? 1 : -1];

extern __constant__ int table[4];
__global__ void __launch_bounds__(64) kernel(const __grid_constant__ int v);
static __forceinline__ __host__ __device__ int twice(int v) { return 2 * v; }
int CUDARTAPI four(void) { return twice(2); }
