// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Host code may take the address of a __device__ function.

__device__ int f(int v) { return v; }
void *run() { return (void *)&f; }
