// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function may use host classes.

#include <vector>
__host__ __device__ int g(int n) {
  std::vector<int> v(n);
  return v[0];
}
int run() { return g(1); }
