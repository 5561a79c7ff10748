// nvcc: reject
// error: a kernel cannot have an ellipsis
// NO-TIDY: a test of the verdict alone
// A kernel cannot have an ellipsis.

__global__ void kernel(int, ...) {}
