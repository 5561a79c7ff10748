// nvcc: accept
// NO-TIDY: a test of the verdict alone
// Device code may choose between constant host scalars.

constexpr int a = 1, b = 2;
__global__ void kernel(int *out) { *out = *out ? a : b; }
