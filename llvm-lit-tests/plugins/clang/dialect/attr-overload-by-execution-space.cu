// nvcc: reject
// error: redefinition of 'side'
// NO-TIDY: a test of the verdict alone
// Two functions cannot differ only in their execution space.

#ifdef FIXED
__host__ __device__ int side() { return 0; }
#else
__host__ int side() { return 0; }
__device__ int side() { return 1; }
#endif
__global__ void kernel(int *out) { *out = side(); }
