// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Only unused functions use the function that calls a host function.

int f();
inline __device__ int g() { return f(); }
inline __device__ int h() { return g(); }
