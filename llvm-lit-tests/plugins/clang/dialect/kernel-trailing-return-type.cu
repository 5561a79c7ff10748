// nvcc: accept
// NO-TIDY: a test of the verdict alone
// A kernel may have a trailing return type.

__global__ auto kernel() -> void {}
