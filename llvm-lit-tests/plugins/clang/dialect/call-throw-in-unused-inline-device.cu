// nvcc: reject
// error: device code cannot use exceptions
// NO-TIDY: a test of the verdict alone
// An unused inline __device__ function cannot throw.

inline __device__ void f() { throw 1; }
