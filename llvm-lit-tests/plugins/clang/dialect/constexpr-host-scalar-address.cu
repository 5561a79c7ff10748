// nvcc: reject
// error: device code can only copy the value of host constant 'a'
// NO-TIDY: a test of the verdict alone
// Device code cannot take the address of a constant host scalar.

constexpr int a = 1;
__global__ void kernel(const int **out) { *out = &a; }
