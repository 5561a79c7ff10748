// nvcc: reject
// error: device code can only copy the value of host constant 'a'
// NO-TIDY: a test of the verdict alone
// Device code cannot pass a constexpr host array to printf.

constexpr char a[] = "x%d";
#include <cstdio>
__global__ void k(int *p) { printf(a, 1); }
