// nvcc: accept
// needs: patched-clang
// NO-TIDY: a test of the verdict alone
// Device code may cast a pointer to a smaller integer.

__global__ void kernel(int *out) { *out = (int)out; }
