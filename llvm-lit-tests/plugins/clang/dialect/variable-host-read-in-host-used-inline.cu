// nvcc: reject
// error: device code cannot use host variable 'v'
// NO-TIDY: a test of the verdict alone
// A __host__ __device__ function that only host code uses cannot read a host
// variable.

int v;
inline __host__ __device__ int f() { return v; }
int run() { return f(); }
