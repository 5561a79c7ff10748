// nvcc: reject
// error: __device__ function 'f<std::integral_constant<int, 1>>' needs
// NO-TIDY: a test of the verdict alone
// The conversion of std::integral_constant is a host function.

#include <type_traits>
template <class N> __device__ int f(N n) { return n; }
__global__ void kernel(int *out) { *out = f(std::integral_constant<int, 1>{}); }
