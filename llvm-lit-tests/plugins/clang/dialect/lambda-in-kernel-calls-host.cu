// nvcc: reject
// error: __device__ function 'operator()' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A lambda in a kernel is device code.

int f();
__global__ void kernel(int *out) {
  *out = [] { return f(); }();
}
