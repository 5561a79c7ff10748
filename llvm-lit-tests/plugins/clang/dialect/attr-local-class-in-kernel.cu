// nvcc: reject
// error: __global__ function 'k' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A member of a local class in a kernel is a host function unless it says
// otherwise.

__global__ void k(int *p) {
  struct L {
    int f() { return threadIdx.x; }
  };
  *p = L().f();
}
