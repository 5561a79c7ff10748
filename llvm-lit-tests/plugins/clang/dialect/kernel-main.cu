// nvcc: reject
// error: 'main' must be a __host__ function
// NO-TIDY: a test of the verdict alone
// main cannot be a kernel or a __device__ function.

__device__ int main() { return 0; }
