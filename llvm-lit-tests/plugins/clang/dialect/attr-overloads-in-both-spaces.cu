// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Overloads may be in different execution spaces.

inline int f(float) { return 1; }
inline __device__ int f(int) { return 2; }
template <class T> __host__ __device__ int g(T v) { return f(v); }
__global__ void kernel(int *out) { *out = g(1); }
