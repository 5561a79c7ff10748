// nvcc: reject
// error: device code cannot use exceptions
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function cannot throw.

__host__ __device__ void f() { throw 1; }
