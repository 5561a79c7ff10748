// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function may use classes that the library instantiates.

#include <iostream>
#include <string>
__host__ __device__ void g(int n) {
  if (n)
    std::string s(n, 'x');
}
__global__ void kernel(int n) { g(n); }
