// nvcc: reject
// error: a kernel cannot be constexpr
// NO-TIDY: a test of the verdict alone
// A kernel cannot be constexpr.

constexpr __global__ void kernel() {}
