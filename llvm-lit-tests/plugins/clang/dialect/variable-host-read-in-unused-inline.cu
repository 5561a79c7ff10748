// nvcc: accept
// NO-TIDY: a test of the verdict alone
// An unused inline __device__ function may read a host variable.

int v;
inline __device__ int f() { return v; }
