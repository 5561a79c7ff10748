// nvcc: reject
// error: __host__ function 'on_host' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// A function declared plain and defined __device__ is not callable from host
// code.

int f(int);
__device__ int f(int v) { return v; }
int on_host() { return f(1); }
