// nvcc: accept
// NO-TIDY: a test of the verdict alone
// __host__ on a variable is ignored.

__host__ int a;
__host__ __device__ int b;
