// nvcc: reject
// error: __device__ function 'g' cannot use __host__ function 'f'
// NO-TIDY: a test of the verdict alone
// A __device__ function is checked if host code takes its address.

int f();
inline __device__ int g() { return f(); }
void *run() { return (void *)g; }
