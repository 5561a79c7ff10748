// nvcc: reject
// error: use of undeclared identifier '__CUDA_ARCH__'
// NO-TIDY: a test of the verdict alone
// __CUDA_ARCH__ does not exist in the host pass.

__global__ void kernel(int *out) { *out = __CUDA_ARCH__; }
