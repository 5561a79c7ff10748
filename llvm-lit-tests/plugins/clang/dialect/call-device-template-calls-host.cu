// nvcc: reject
// error: __device__ function 'g<int>' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// An instantiated __device__ template cannot call a host function.

int f();
template <class T> __device__ T g() { return f(); }
__global__ void kernel(int *out) { *out = g<int>(); }
