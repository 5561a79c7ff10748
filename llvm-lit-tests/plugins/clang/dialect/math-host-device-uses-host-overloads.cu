// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function finds the math functions of each side.

#include <cmath>
__host__ __device__ double f(float a, int n, long long l) {
  return pow(a, n) + std::pow(a, 2) + abs(l) + std::abs(a) + sqrtf(a) +
         isnan(a) + min(n, 1);
}
