// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An execution space may follow the return type or the parameter list.

int __device__ f() { return 1; }
static inline int *__host__ __device__ g(int *p) { return p; }
int h() __device__;
__global__ void kernel(int *out) { *g(out) = f(); }
