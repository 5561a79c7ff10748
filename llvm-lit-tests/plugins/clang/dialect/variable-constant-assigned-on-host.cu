// nvcc: reject
// error: cannot assign to __constant__ variable 'c'
// NO-TIDY: a test of the verdict alone
// Host code cannot assign to a __constant__ variable.

__device__ int v;
__constant__ int c;
int run() {
  v = 1;
  c = 2;
  return v + c;
}
