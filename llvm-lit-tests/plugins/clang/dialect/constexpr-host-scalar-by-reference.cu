// nvcc: reject
// error: device code can only copy the value of host constant 'a'
// NO-TIDY: a test of the verdict alone
// Device code cannot bind a reference to a constant host scalar.

constexpr int a = 1;
__device__ int f(const int &v) { return v; }
__global__ void kernel(int *out) { *out = f(a); }
