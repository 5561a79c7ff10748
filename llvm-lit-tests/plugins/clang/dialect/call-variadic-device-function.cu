// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __device__ function may be variadic.

#include <cstdarg>
__device__ int first(int n, ...) {
  va_list a;
  va_start(a, n);
  int v = va_arg(a, int);
  va_end(a);
  return v;
}
__global__ void kernel(int *out) { *out = first(1, 2); }
