// nvcc: reject
// error: kernel call to non-global function 'f'
// NO-TIDY: a test of the verdict alone
// A __device__ function cannot be launched.

__device__ void f() {}
void run() { f<<<1, 1>>>(); }
