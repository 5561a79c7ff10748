// nvcc: reject
// flags: --expt-relaxed-constexpr
// error: device code can only copy the value of host constant 'a'
// NO-TIDY: a test of the verdict alone
// The flag does not put a constexpr host array on the device.

constexpr int a[2] = {1, 2};
__global__ void kernel(int *out) { *out = a[*out]; }
