// nvcc: reject
// error: __host__ function 'on_host' cannot use __device__ function 'f'
// NO-TIDY: a test of the verdict alone
// A function declared __device__ and defined plain is not callable from host
// code.

__device__ int f(int);
int f(int v) { return v; }
int on_host() { return f(1); }
