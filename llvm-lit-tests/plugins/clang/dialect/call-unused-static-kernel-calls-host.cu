// nvcc: reject
// error: __global__ function 'kernel' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A kernel is checked even if nothing launches it.

int f();
static __global__ void kernel(int *out) { *out = f(); }
