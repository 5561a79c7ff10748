// nvcc: accept
// flags: --extended-lambda
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ lambda fits a std::function.

#include <functional>
int run() {
  std::function<int(int)> f = [] __host__ __device__(int v) { return v; };
  return f(1);
}
