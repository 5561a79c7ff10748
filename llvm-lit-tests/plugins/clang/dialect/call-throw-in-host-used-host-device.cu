// nvcc: reject
// error: device code cannot use exceptions
// NO-TIDY: a test of the verdict alone
// An inline __host__ __device__ function that only host code uses cannot throw.

inline __host__ __device__ void f() { throw 1; }
void run() { f(); }
