// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Host code may name threadIdx.

inline unsigned f() { return threadIdx.x; }
__host__ __device__ inline unsigned g() { return blockIdx.x; }
