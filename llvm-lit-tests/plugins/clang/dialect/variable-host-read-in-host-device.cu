// nvcc: reject
// error: device code cannot use host variable 'v'
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function cannot read a host variable.

int v;
__host__ __device__ int f() { return v; }
