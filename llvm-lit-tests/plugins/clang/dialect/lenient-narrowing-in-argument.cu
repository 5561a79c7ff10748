// nvcc: reject
// error: non-constant-expression cannot be narrowed from type 'unsigned int'
// NO-TIDY: a test of the verdict alone
// An aggregate that is an argument allows no narrowing.

__device__ int f(int2 v) { return v.x; }
__global__ void kernel(int *out) { *out = f({threadIdx.x, threadIdx.y}); }
