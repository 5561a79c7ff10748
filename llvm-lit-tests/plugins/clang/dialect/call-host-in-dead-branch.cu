// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A call to a host function is an error even in a branch that never runs.

int f();
__global__ void kernel(int *out) {
  if (false)
    *out = f();
}
